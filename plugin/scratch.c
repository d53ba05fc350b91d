#include "plugin/scratch.h"

#include "plugin/ir.h"

enum { FIRST_SHADOW = 1, WORD_SIZE = sizeof(uint64_t) };

uint64_t scratch_words[SCRATCH_WORD_COUNT];
static ThreadId holder = VG_INVALID_THREADID;

void scratch_enter(ThreadId thread)
{
    holder = thread;
    VG_(set_shadow_regs_area)(holder, FIRST_SHADOW, 0, sizeof scratch_words,
                              (const UChar *)scratch_words);
}

void scratch_leave(void)
{
    if (holder != VG_INVALID_THREADID)
        VG_(get_shadow_regs_area)(holder, (UChar *)scratch_words, FIRST_SHADOW, 0,
                                  sizeof scratch_words);
    holder = VG_INVALID_THREADID;
}

uint64_t scratch_read(ScratchWord word)
{
    PtrdiffT offset = (PtrdiffT)word * WORD_SIZE;

    if (holder != VG_INVALID_THREADID)
        VG_(get_shadow_regs_area)(holder, (UChar *)&scratch_words[word], FIRST_SHADOW, offset,
                                  WORD_SIZE);
    return scratch_words[word];
}

void scratch_write(ScratchWord word, uint64_t value)
{
    PtrdiffT offset = (PtrdiffT)word * WORD_SIZE;

    scratch_words[word] = value;
    if (holder != VG_INVALID_THREADID)
        VG_(set_shadow_regs_area)(holder, FIRST_SHADOW, offset, WORD_SIZE, (UChar *)&value);
}

Int scratch_offset(ScratchWord word)
{
    return (Int)(sizeof(VexGuestArchState) + (size_t)word * WORD_SIZE);
}

IRExpr *scratch_emit_read(IRSB *out, ScratchWord word)
{
    return ir_bind(out, IRExpr_Get(scratch_offset(word), Ity_I64));
}

void scratch_emit_write(IRSB *out, ScratchWord word, IRExpr *value)
{
    addStmtToIRSB(out, IRStmt_Put(scratch_offset(word), value));
}

void scratch_declare_use(IRDirty *call)
{
    ir_declare_state_effect(call, Ifx_Modify, (size_t)scratch_offset(0), sizeof scratch_words);
}
