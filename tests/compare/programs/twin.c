// Compiled twice with ENTRY, it has two functions of one name and file. Only the second runs after
// the dump.
#ifdef ENTRY
static void helper(void)
{
    for (volatile int i = 0; i < 1000; i++)
        continue;
}

void ENTRY(int count)
{
    while (count--)
        helper();
}
#else
#include <valgrind/callgrind.h>

void first(int count);
void second(int count);

int main(void)
{
    first(3);
    second(4);
    CALLGRIND_DUMP_STATS;
    second(50);
    return 0;
}
#endif
