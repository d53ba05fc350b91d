// The hook of the core's reader of lines. That reader takes the object, and on the stack
// .debug_info and the other sections. They are left where they are.
__asm__(".pushsection .text\n"
        ".globl __wrap_vgModuleLocal_read_debuginfo_dwarf3\n"
        "__wrap_vgModuleLocal_read_debuginfo_dwarf3:\n"
        "    push %rdi\n"
        "    lea 16(%rsp), %rsi\n"
        "    call hints_before_reading\n"
        "    pop %rdi\n"
        "    jmp __real_vgModuleLocal_read_debuginfo_dwarf3\n"
        ".popsection\n");
