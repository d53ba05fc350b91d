#include "plugin/instruction.h"

InstructionForm instruction_form(Addr address)
{
    uint32_t word = *(const uint32_t *)address;
    bool tests_flags = (word & 0xff000000) == 0x54000000;    // b.cond
    bool tests_register = (word & 0x7c000000) == 0x34000000; // cbz, cbnz, tbz, tbnz

    if (tests_flags || tests_register)
        return FORM_CONDITIONAL_JUMP;
    return (word & 0xfedf0000) == 0xd61f0000 ? FORM_INDIRECT_JUMP : FORM_OTHER; // br, blr
}

Addr instruction_direct_callee(Addr address, Addr end)
{
    enum { OPCODE_BITS = 6 };
    const uint32_t branch_with_link = 0x94000000;

    if (address % sizeof(uint32_t) || address + sizeof(uint32_t) > end)
        return 0;
    uint32_t word = *(const uint32_t *)address;
    int32_t words_ahead = (int32_t)(word << OPCODE_BITS) >> OPCODE_BITS;
    return (word & 0xfc000000) == branch_with_link ? address + (Addr)words_ahead * sizeof word : 0;
}

// VEX takes every "b" for a call. And longjmp ends in "br x30", which is a return that spares the
// processor's predictor.
void instruction_mend_block_end(IRSB *block)
{
    const uint32_t plain_branch = 0x14000000, jump_to_link_register = 0xd61f03c0;
    Int last = block->stmts_used - 1;

    while (last >= 0 && block->stmts[last]->tag != Ist_IMark)
        last--;
    if (last < 0 || (block->jumpkind != Ijk_Call && block->jumpkind != Ijk_Boring))
        return;
    uint32_t word = *(const uint32_t *)block->stmts[last]->Ist.IMark.addr;
    if ((word & 0xfc000000) == plain_branch)
        block->jumpkind = Ijk_Boring;
    else if (word == jump_to_link_register)
        block->jumpkind = Ijk_Ret;
}

void instruction_mend_fault(ThreadId thread UNUSED) {}

Addr instruction_return_address(ThreadId thread, Addr sp UNUSED)
{
    Addr link;

    VG_(get_shadow_regs_area)(thread, (UChar *)&link, 0, offsetof(VexGuestArchState, guest_X30),
                              sizeof link);
    return link;
}

bool instruction_return_ends_at(Addr end)
{
    const uint32_t ret = 0xd65f03c0;

    return VG_(am_is_valid_for_client)(end - sizeof ret, sizeof ret, VKI_PROT_READ) &&
           ((const uint32_t *)end)[-1] == ret;
}
