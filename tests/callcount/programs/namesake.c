// Compiled once for each ENTRY, so that a program has several functions called helper.
#ifndef ENTRY
#define ENTRY first
#endif

static void helper(void) {}

void ENTRY(int calls)
{
    while (calls--)
        helper();
}
