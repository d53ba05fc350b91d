// How cold code in a translation calls C: with its arguments in rax and rcx.
#pragma once

#include "plugin/amd64/snippets.h"

// A translation is copied after it is made, so a target must be absolute.
static inline void append_transfer(MachineCode *code, uintptr_t target, bool returns)
{
    CODE_APPEND(code, 0xba); // mov $target, %edx
    code_append_32(code, target);
    CODE_APPEND(code, 0xff, returns ? 0xd2 : 0xe2); // call or jmp *%rdx
}

static inline void branch_if_not_zero(Snippet *snippet, void (*routine)(void))
{
    CODE_APPEND(&snippet->main, 0x0f, 0x85, 0, 0, 0, 0);
    snippet->branch_end = snippet->main.length;
    append_transfer(&snippet->cold, (uintptr_t)routine, !snippet->cold_leaves);
}

// VEX allocates these, and C does not preserve them.
#define PUSH_ALLOCATED_REGISTERS ".irp r, rsi, rdi, r8, r9, r10\n push %\\r\n .endr\n"
#define POP_ALLOCATED_REGISTERS ".irp r, r10, r9, r8, rdi, rsi\n pop %\\r\n .endr\n"
#define FOR_EACH_ALLOCATED_VECTOR ".irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"

#define ASSEMBLY_ROUTINE(name, body) \
    __asm__(".pushsection .text\n .globl " #name "\n" #name ":\n" body ".popsection\n")

// clang-format off
#define TRAMPOLINE(name, function)             \
    ASSEMBLY_ROUTINE(name,                     \
        "push %rbp\n"                          \
        "mov %rsp, %rbp\n"                     \
        PUSH_ALLOCATED_REGISTERS               \
        "sub $256, %rsp\n"                     \
        "and $-16, %rsp\n"                     \
        FOR_EACH_ALLOCATED_VECTOR              \
        "movaps %xmm\\n, \\n * 16(%rsp)\n"     \
        ".endr\n"                              \
        "mov %rax, %rdi\n"                     \
        "mov %rcx, %rsi\n"                     \
        "call " #function "\n"                 \
        FOR_EACH_ALLOCATED_VECTOR              \
        "movaps \\n * 16(%rsp), %xmm\\n\n"     \
        ".endr\n"                              \
        "lea -40(%rbp), %rsp\n"                \
        POP_ALLOCATED_REGISTERS                \
        "pop %rbp\n"                           \
        "ret\n")
// clang-format on
