// For a Valgrind whose code generator cannot be reached.
#include "cachesim/tuned.h"

void tuned_start(void) {}

bool tuned_emit_room_test(IRSB *out UNUSED)
{
    return false;
}

bool tuned_emit_fetch_test(IRSB *out UNUSED, const FetchTest *test UNUSED,
                           IRExpr *next_record UNUSED)
{
    return false;
}

bool tuned_emit_increment(IRSB *out UNUSED, uint64_t *counter UNUSED)
{
    return false;
}

bool tuned_emit_target_test(IRSB *out UNUSED, uint64_t *last_target UNUSED, IRExpr *target UNUSED,
                            uint64_t *counter UNUSED)
{
    return false;
}
