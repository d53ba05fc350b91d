#include "callcount/stubs.h"

#include "base/text.h"

// After an optional landing pad: adrp x16; ldr x17, [x16, N]; add x16, x16, N; br x17.
bool plt_is_plain_entry(Addr address)
{
    const uint32_t bti_c = 0xd503245f, adrp_x16 = 0x90000010, br_x17 = 0xd61f0220;
    const uint32_t *code = (const uint32_t *)address;

    if (!VG_(am_is_valid_for_client)(address, 5 * sizeof *code, VKI_PROT_READ))
        return false;
    code += *code == bti_c;
    return (code[0] & 0x9f00001f) == adrp_x16 && code[3] == br_x17;
}

bool retpoline_starts_at(Addr address UNUSED)
{
    return false;
}

// Linkers extend the reach of a branch with these. Compilers use the last two against speculation.
bool is_name_of_thunk(const char *name)
{
    const char *ending = text_after(name, "__") ? VG_(strrchr)(name, '_') : NULL;

    return (ending && text_equals(ending, "_veneer")) || text_after(name, "__AArch64ADRPThunk_") ||
           text_after(name, "__AArch64AbsLongThunk_") || text_after(name, "__call_indirect_x") ||
           text_after(name, "__llvm_slsblr_thunk_");
}
