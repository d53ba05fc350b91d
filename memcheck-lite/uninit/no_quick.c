// For builds without tuned code. Only quick_begin_block and quick_recover are ever called.
#include "memcheck-lite/uninit/quick.h"

bool quick_start(void)
{
    return false;
}

bool quick_begin_block(IRSB *out UNUSED)
{
    return false;
}

Slots quick_slots(Int offset UNUSED, Int size UNUSED, bool is_whole UNUSED)
{
    return 0;
}

void quick_claim_registers(IRSB *out UNUSED, Slots assumed UNUSED, Slots overwritten UNUSED) {}
void quick_note_register(IRSB *out UNUSED, Int offset UNUSED, Int size UNUSED) {}
void quick_assume_defined(IRSB *out UNUSED, IRExpr *address UNUSED, Int size UNUSED) {}
void quick_load(IRSB *out UNUSED, IRExpr *address UNUSED, Int size UNUSED, bool in_frame UNUSED) {}
void quick_store(IRSB *out UNUSED, IRExpr *address UNUSED, Int size UNUSED, bool in_frame UNUSED) {}

void quick_store_defined(IRSB *out UNUSED, IRExpr *address UNUSED, Int size UNUSED,
                         bool in_frame UNUSED)
{
}

void quick_check_use(IRSB *out UNUSED, IRExpr *word UNUSED, Addr ip UNUSED, unsigned size UNUSED) {}

bool quick_poison(IRSB *out UNUSED, IRExpr *start UNUSED, uint64_t length UNUSED)
{
    return false;
}

bool quick_recover(struct vki_ucontext *context UNUSED, Addr fault UNUSED)
{
    return false;
}
