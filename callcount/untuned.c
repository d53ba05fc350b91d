// Takes the place of hooks/amd64/tuned.c where configure finds no way into VEX's code generator.
#include "callcount/tuned.h"

void tuned_start(void) {}

bool tuned_emit_count(IRSB *out UNUSED, uint64_t *counter UNUSED, uint64_t instructions UNUSED)
{
    return false;
}

bool tuned_end_with_call(const Site *site UNUSED)
{
    return false;
}

bool tuned_end_with_stub_jump(const Site *site UNUSED)
{
    return false;
}

bool tuned_end_with_return(void)
{
    return false;
}
