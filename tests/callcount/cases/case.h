#pragma once

// Stays a function of its own, and is called as often as the source says.
#define FUNCTION __attribute__((noipa))

#define ASSEMBLY(name, code)                                                                 \
    __asm__(".pushsection .text\n.globl " #name "\n.type " #name ", @function\n" #name ":\n" \
            ".cfi_startproc\n" code "\n.cfi_endproc\n.size " #name ", . - " #name "\n.popsection")

static volatile int sink;
