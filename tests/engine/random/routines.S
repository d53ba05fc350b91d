// Routines for edges, by the convention of engine/routine.h.
#include "engine/routine.h"

.macro function name
        .globl  \name
\name:
.endm

        .text
function routine_that_tallies
        incq    routine_tally(%rip)
        or      $-1, %rax
        ret

function routine_at_call
        mov     %rax, ENGINE_HELPER_DATA(%rip)
        mov     %rcx, ENGINE_HELPER_TARGET(%rip)
        lea     8(%rsp), %rax
        jmp     give_up

function routine_at_jump
        mov     %rax, ENGINE_HELPER_DATA(%rip)
        mov     %rcx, ENGINE_HELPER_TARGET(%rip)
        mov     engine_jump_sp(%rip), %rax
        jmp     give_up

function routine_at_return
        movq    $0, ENGINE_HELPER_DATA(%rip)
        mov     %rax, ENGINE_HELPER_TARGET(%rip)
        lea     16(%rsp), %rax

give_up:
        mov     %rax, ENGINE_HELPER_SP(%rip)
        movq    $routine_helper, ENGINE_HELPER_FUNCTION(%rip)
        xor     %eax, %eax
        jmp     engine_call_helper

        .section .note.GNU-stack, "", @progbits
