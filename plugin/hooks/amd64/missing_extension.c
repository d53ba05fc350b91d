#include "plugin/hooks/hints.h"

#include "base/obstacles.h"

static size_t readable_length(Addr address)
{
    size_t length = 0;

    while (length < LONGEST_INSTRUCTION &&
           VG_(am_is_valid_for_client)(address + length, 1, VKI_PROT_READ))
        length++;
    return length;
}

static bool holds_avx_512(Addr address)
{
    return is_avx_512((const uint8_t *)address, readable_length(address));
}

// ud2, ud1 and ud0, each perhaps after the prefix with which Clang's checks use ud1.
bool is_deliberate_trap(Addr address)
{
    const uint8_t *code = (const uint8_t *)address;

    if (readable_length(address) < 3)
        return true;
    code += may_precede_vex(*code);
    return code[0] == 0x0f && (code[1] == 0x0b || code[1] == 0xb9 || code[1] == 0xff);
}

const MissingExtension missing_extension = {AVX_512_PROBLEM, AVX_512_REMEDY, holds_avx_512};
