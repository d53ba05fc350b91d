// The hook of the core's reader of lines. That reader takes the object, then pointers to
// .debug_info and the other sections. All argument registers are kept.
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
