#include "plugin/hooks/hints.h"

static bool holds_sve(Addr address)
{
    enum { GROUP_SHIFT = 25, GROUP_MASK = 0xf, SVE_GROUP = 2 };

    return VG_(am_is_valid_for_client)(address, sizeof(uint32_t), VKI_PROT_READ) &&
           (*(const uint32_t *)address >> GROUP_SHIFT & GROUP_MASK) == SVE_GROUP;
}

const MissingExtension missing_extension = {
    "Valgrind cannot run SVE instructions",
    "Build without -mcpu=native, or add +nosve to it (Rust: -C target-cpu=generic).", holds_sve};

// It takes the object, then pointers to .debug_info and to as many other sections as the version
// knows. All argument registers are kept.
__asm__(".pushsection .text\n"
        ".balign 4\n"
        ".globl __wrap_vgModuleLocal_read_debuginfo_dwarf3\n"
        "__wrap_vgModuleLocal_read_debuginfo_dwarf3:\n"
        "    stp x29, x30, [sp, -80]!\n"
        "    stp x0, x1, [sp, 16]\n"
        "    stp x2, x3, [sp, 32]\n"
        "    stp x4, x5, [sp, 48]\n"
        "    stp x6, x7, [sp, 64]\n"
        "    bl hints_before_reading\n"
        "    ldp x0, x1, [sp, 16]\n"
        "    ldp x2, x3, [sp, 32]\n"
        "    ldp x4, x5, [sp, 48]\n"
        "    ldp x6, x7, [sp, 64]\n"
        "    ldp x29, x30, [sp], 80\n"
        "    b __real_vgModuleLocal_read_debuginfo_dwarf3\n"
        ".popsection\n");
