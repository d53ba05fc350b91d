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

const MissingExtension missing_extension = {AVX_512_PROBLEM, AVX_512_REMEDY, holds_avx_512};

// It takes the object, and on the stack .debug_info and as many other sections as the version
// knows. They are left where they are.
__asm__(".pushsection .text\n"
        ".globl __wrap_vgModuleLocal_read_debuginfo_dwarf3\n"
        "__wrap_vgModuleLocal_read_debuginfo_dwarf3:\n"
        "    push %rdi\n"
        "    lea 16(%rsp), %rsi\n"
        "    call hints_before_reading\n"
        "    pop %rdi\n"
        "    jmp __real_vgModuleLocal_read_debuginfo_dwarf3\n"
        ".popsection\n");
