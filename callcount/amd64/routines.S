// Each routine changes nothing until it knows that it can cope.
#include "callcount/amd64/routines.h"
#include "engine/routine.h"

#define SITE %rax
#define TARGET %rcx
#define TOP %rdx
#define STACK %rsi
#define NODE %rdi
#define LINK %r8

.macro routine name
        .balign 64
        .globl  routine_\name
        .type   routine_\name, @function
routine_\name:
.endm

.macro end_routine name
        .size   routine_\name, . - routine_\name
.endm

.macro save registers:vararg
    .irp register, \registers
        mov     %\register, saved_\register(%rip)
    .endr
.endm

.macro restore registers:vararg
    .irp register, \registers
        mov     saved_\register(%rip), %\register
    .endr
.endm

.macro load_top
        mov     tracker + TRACKER_RUNNING(%rip), STACK
        mov     STACK_TOP(STACK), TOP
.endm

// With the program's stack pointer in TOP.
.macro decline name, registers:vararg
        mov     SITE, ENGINE_HELPER_DATA(%rip)
        mov     TARGET, ENGINE_HELPER_TARGET(%rip)
        mov     TOP, ENGINE_HELPER_SP(%rip)
        movq    $helper_\name, ENGINE_HELPER_FUNCTION(%rip)
        restore \registers
        jmp     engine_call_helper
.endm

.macro compare_recent site, target, mismatch
        cmp     NODE, tracker + RECENT_CALLER(LINK)
        jne     \mismatch
        cmp     \site, tracker + RECENT_SITE(LINK)
        jne     \mismatch
        cmpq    \target, tracker + RECENT_TARGET(LINK)
        jne     \mismatch
.endm

// shortcut_link. A direct transfer gives no target: in a recent link, that is 0.
.macro find_link site, miss, target
        mov     FRAME_NODE(TOP), NODE
        mov     NODE, LINK
        shl     $HASH_CALLER_SHIFT, LINK
        add     \site, LINK
    .ifnb \target
        add     \target, LINK
    .endif
        imul    hash_factor(%rip), LINK
        shr     $HASH_SHIFT, LINK
        and     tracker + TRACKER_RECENT_MASK(%rip), LINK
    .ifb \target
        find_in_pair \site, \miss, $0
    .else
        find_in_pair \site, \miss, \target
    .endif
        cmp     STACK_LAST(STACK), TOP
        je      \miss
        mov     tracker + RECENT_LINK(LINK), LINK
.endm

.macro find_in_pair site, miss, target
        compare_recent \site, \target, .Lsecond\@
.Lfound\@:
        .subsection 1
.Lsecond\@:
        xor     $RECENT_SIZE, LINK
        compare_recent \site, \target, \miss
        jmp     .Lfound\@
        .subsection 0
.endm

// Counts the call and fills in the frame at TOP, all but its stack pointer and return address.
.macro enter_link
        mov     TOP, STACK_TOP(STACK)
        mov     LINK, FRAME_LINK(TOP)
        mov     LINK_CALLEE(LINK), %rax
        mov     %rax, FRAME_NODE(TOP)
        mov     tracker + TRACKER_CALL_WEIGHT(%rip), %rax
        add     %rax, LINK_CALLS(LINK)
        vmovq   %xmm15, %rax
        sub     STACK_TIME_PAUSED(STACK), %rax
        mov     %rax, FRAME_ENTERED(TOP)
.endm

// With the program's stack pointer in %rax.
.macro fill_in_return_address
        mov     %rax, FRAME_SP(TOP)
        mov     (%rax), %rax
        mov     %rax, FRAME_RETURN_ADDRESS(TOP)
.endm

// shortcut_call
.macro call_routine name, target
routine \name
        save    rdx, rsi, rdi, r8
        load_top
        find_link SITE, .Lmiss\@, \target
        add     $FRAME_SIZE, TOP
        enter_link
        lea     8(%rsp), %rax
        fill_in_return_address
        restore rdx, rsi, rdi, r8
        ret
.Lmiss\@:
        lea     8(%rsp), TOP
        decline \name, rdx, rsi, rdi, r8
end_routine \name
.endm

// Leaves the program's stack pointer in NODE.
.macro expect_top_frame miss
        mov     engine_jump_sp(%rip), NODE
        cmp     NODE, FRAME_SP(TOP)
        jne     \miss
.endm

// A new frame on top, which ends together with the one below.
.macro push_tail_frame
        mov     FRAME_SP(TOP), NODE
        mov     NODE, FRAME_SIZE + FRAME_SP(TOP)
        mov     FRAME_RETURN_ADDRESS(TOP), NODE
        mov     NODE, FRAME_SIZE + FRAME_RETURN_ADDRESS(TOP)
        add     $FRAME_SIZE, TOP
.endm

// The loop of stack_push_tail_call, from the frame in NODE down: is there one to go back to?
.macro refuse_cycle miss
        cmpb    $0, LINK_IS_RECURSIVE(LINK)
        jne     .Lrecursive\@
.Lacyclic\@:
        .subsection 1
.Lrecursive\@:
        save    r9
.Lnext_frame\@:
        mov     engine_jump_sp(%rip), %r9
        cmp     %r9, FRAME_SP(NODE)
        jne     .Lnone\@
        mov     LINK_CALLEE(LINK), %r9
        cmp     %r9, FRAME_NODE(NODE)
        je      .Lcycle\@
        mov     FRAME_LINK(NODE), %r9
        sub     $FRAME_SIZE, NODE
        test    %r9, %r9
        jz      .Lnext_frame\@
        cmpb    $0, LINK_IS_RECURSIVE(%r9)
        jne     .Lnext_frame\@
.Lnone\@:
        restore r9
        jmp     .Lacyclic\@
.Lcycle\@:
        restore r9
        jmp     \miss
        .subsection 0
.endm

// shortcut_jump, from a frame that is no passage. A jump to the running function is a loop.
.macro tail_call miss, target
        find_link SITE, \miss, \target
        cmp     NODE, LINK_CALLEE(LINK)
        je      \miss
        mov     TOP, NODE
        refuse_cycle \miss
        push_tail_frame
        enter_link
.endm

// All of shortcut_jump. The callee takes the place of a passage.
.macro computed_jump miss
        expect_top_frame \miss
        cmpq    $0, FRAME_LINK(TOP)
        je      .Lfrom_passage\@
        tail_call \miss, TARGET
        restore rdx, rsi, rdi, r8
        ret
.Lfrom_passage\@:
        find_link_of_passage \miss
        lea     -FRAME_SIZE(TOP), NODE
        refuse_cycle \miss
        enter_link
        restore rdx, rsi, rdi, r8
        ret
.endm

.macro find_link_of_passage miss
        save    r9
        mov     FRAME_SITE(TOP), %r9
        find_link %r9, .Lmiss\@, TARGET
        restore r9
        .subsection 1
.Lmiss\@:
        restore r9
        jmp     \miss
        .subsection 0
.endm

.macro decline_jump name
        mov     engine_jump_sp(%rip), TOP
        decline \name, rdx, rsi, rdi, r8
end_routine \name
.endm

        .text
call_routine direct_call
call_routine indirect_call, TARGET

// shortcut_return
routine return
        save    rdx, rsi, r8
        load_top
        cmp     %rax, FRAME_RETURN_ADDRESS(TOP)
        jne     3f
        lea     8(%rsp), LINK
        cmp     LINK, FRAME_SP(TOP)
        jne     3f
1:      mov     FRAME_LINK(TOP), LINK
        test    LINK, LINK
        jz      2f
        vmovq   %xmm15, %rax
        sub     STACK_TIME_PAUSED(STACK), %rax
        sub     FRAME_ENTERED(TOP), %rax
        add     %rax, LINK_COST(LINK)
2:      mov     FRAME_SP(TOP), %rax
        sub     $FRAME_SIZE, TOP
        cmp     %rax, FRAME_SP(TOP)
        je      1b
        mov     TOP, STACK_TOP(STACK)
        restore rdx, rsi, r8
        ret
3:      save    rcx
        mov     %rax, TARGET
        lea     16(%rsp), TOP
        decline return, rcx, rdx, rsi, r8
end_routine return

routine direct_jump
        save    rdx, rsi, rdi, r8
        load_top
        expect_top_frame 1f
        cmpq    $0, FRAME_LINK(TOP)
        je      1f
        tail_call 1f
        restore rdx, rsi, rdi, r8
        ret
1:      decline_jump direct_jump

routine indirect_jump
        save    rdx, rsi, rdi, r8
        load_top
        computed_jump 1f
1:      decline_jump indirect_jump

// shortcut_jump_to_stub
routine jump_to_stub
        save    rdx, rsi, rdi, r8
        load_top
        expect_top_frame 1f
        cmpq    $0, FRAME_LINK(TOP)
        je      1f
        cmp     STACK_LAST(STACK), TOP
        je      1f
        mov     FRAME_NODE(TOP), LINK
        push_tail_frame
        mov     TOP, STACK_TOP(STACK)
        mov     LINK, FRAME_NODE(TOP)
        movq    $0, FRAME_LINK(TOP)
        mov     SITE, FRAME_SITE(TOP)
        restore rdx, rsi, rdi, r8
        ret
1:      decline_jump jump_to_stub

// The call to count is that of the PLT entry, if there was one.
routine stub_jump
        save    rdx, rsi, rdi, r8
        load_top
        cmpq    $0, scratch_words + PLT_CALL_OFFSET(%rip)
        je      2f
        save    rax
        mov     scratch_words + PLT_CALL_OFFSET(%rip), SITE
        find_link SITE, 1f, TARGET
        movq    $0, scratch_words + PLT_CALL_OFFSET(%rip)
        add     $FRAME_SIZE, TOP
        enter_link
        mov     engine_jump_sp(%rip), %rax
        fill_in_return_address
        restore rdx, rsi, rdi, r8
        ret
2:      computed_jump 3f
1:      restore rax
3:      decline_jump stub_jump

        .section .rodata
        .balign 8
hash_factor:
        .quad   HASH_FACTOR

        .bss
        .balign 64
    .irp register, rax, rcx, rdx, rsi, rdi, r8, r9
saved_\register:
        .quad   0
    .endr

        .section .note.GNU-stack, "", @progbits
