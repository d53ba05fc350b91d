// Each routine changes nothing that its helper could mistake until it knows that it can cope. Every
// instruction of a usual path counts, so what is rare lies in subsections, out of the way.
#include "callcount/amd64/routines.h"
#include "engine/routine.h"

#define KEY %rax
#define TARGET %rcx
#define TOP %rdx
#define RECENT %rsi // An offset in the table.
#define LINK %rax

#define RUNNING(field) routines_stack + field(%rip)
#define IN_RECENT(field) tracker + field(RECENT)

.macro routine name
        .balign 64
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

.macro start name
routine \name
        save    rdx, rsi
        mov     RUNNING(STACK_TOP), TOP
.endm

.macro succeed
        restore rdx, rsi
        ret
.endm

// With the Site in %rax, and the program's stack pointer in TOP.
.macro decline name
        mov     %rax, ENGINE_HELPER_DATA(%rip)
        mov     TARGET, ENGINE_HELPER_TARGET(%rip)
        mov     TOP, ENGINE_HELPER_SP(%rip)
        movq    $helper_\name, ENGINE_HELPER_FUNCTION(%rip)
        restore rdx, rsi
        jmp     engine_call_helper
end_routine \name
.endm

// From KEY, with the node added, to its Site.
.macro site_of_key
        sub     FRAME_NODE(TOP), KEY
        shr     $KEY_NUMBER_SHIFT, KEY
        mov     program + PROGRAM_NUMBERED_SITES(%rip), %rsi
        mov     -8(%rsi, KEY, 8), %rax
.endm

.macro compare_target mismatch, target
    .ifnb \target
        cmp     \target, IN_RECENT(RECENT_TARGET)
        jne     \mismatch
    .endif
.endm

.macro compare_recent mismatch, target
        cmp     KEY, IN_RECENT(RECENT_KEY)
        jne     \mismatch
        compare_target \mismatch, \target
.endm

// outermost_prepare_to_enter, for the marked link at RECENT. Goes to WRONG unless that is the right
// twin. A note of a frame that is not pushed after all is stale, which does no harm.
.macro check_twin wrong, target
        mov     IN_RECENT(RECENT_KEY), %rdi
        sub     KEY, %rdi
        or      $RECENT_IS_RECURSIVE, %rdi
        cmp     $RECENT_IS_MARKED | RECENT_IS_RECURSIVE, %rdi
        jne     \wrong
        compare_target \wrong, \target
        mov     IN_RECENT(RECENT_LINK), %rdi
        mov     LINK_FUNCTION_ID(%rdi), %edi
        shl     $NOTE_SHIFT, %rdi
        add     tracker + TRACKER_NOTES(%rip), %rdi
        mov     RUNNING(STACK_NUMBER), %r8
        cmp     %r8, NOTE_STACK_NUMBER(%rdi)
        jne     \wrong
        mov     RUNNING(STACK_ROOT), %r8
        add     NOTE_OFFSET(%rdi), %r8
        jc      .Lis_new\@
        cmp     TOP, %r8
        ja      .Lis_new\@
        mov     FRAME_NODE(%r8), %r8
        mov     NODE_FUNCTION(%r8), %r8
        mov     IN_RECENT(RECENT_CALLEE), %r9
        cmp     %r8, NODE_FUNCTION(%r9)
        jne     .Lis_new\@
        testb   $RECENT_IS_RECURSIVE, IN_RECENT(RECENT_KEY)
        jz      \wrong
        jmp     .Lis_right\@
.Lis_new\@:
        testb   $RECENT_IS_RECURSIVE, IN_RECENT(RECENT_KEY)
        jnz     \wrong
        lea     FRAME_SIZE(TOP), %r8
        sub     RUNNING(STACK_ROOT), %r8
        mov     %r8, NOTE_OFFSET(%rdi)
.Lis_right\@:
.endm

// shortcut_link. Adds the node to KEY. A direct transfer gives no target. Unless FOLDS, a full tree
// is left to the helper.
.macro find_link miss, target, folds=1
        add     FRAME_NODE(TOP), KEY
    .ifb \target
        mov     %eax, %esi
    .else
        lea     (KEY, \target), %esi
    .endif
        and     tracker + TRACKER_RECENT_MASK(%rip), %esi
        compare_recent .Lsecond\@, \target
.Lfound\@:
        cmp     RUNNING(STACK_LAST), TOP
        je      \miss

        .subsection 1
.Lsecond\@:
    .if \folds
        cmpb    $0, tracker + TRACKER_IS_FOLDING(%rip)
        jne     .Lfolding\@
    .endif
        xor     $RECENT_SIZE, %esi
        compare_recent \miss, \target
        jmp     .Lfound\@
    .if \folds
.Lfolding\@:
        save    rdi, r8, r9
        check_twin .Lother\@, \target
        restore rdi, r8, r9
        jmp     .Lfound\@
.Lother\@:
        xor     $RECENT_SIZE, %esi
        check_twin .Lneither\@, \target
        restore rdi, r8, r9
        jmp     .Lfound\@
.Lneither\@:
        restore rdi, r8, r9
        jmp     \miss
    .endif
        .subsection 0
.endm

#ifdef SIMULATES
#ifdef COLLECTS
#define ROUTINES collecting_routines
#define ALL_PAIRS PAIRED_EVENTS, COLLECTED_PAIRS
#else
#define ROUTINES simulating_routines
#define ALL_PAIRS PAIRED_EVENTS
#endif
#define ROW %r10
#define CHARGED %r11

// ACTION is save or restore. Those two registers are on loan only where there is a simulation.
.macro unless_on_loan action, register
#ifdef COLLECTS
        \action \register
#endif
.endm

// The clock's vector is the only one at hand. A frequent event goes alone, because a wide load would
// have to wait for its latest store.
.macro for_simulated_events one, pair
        unless_on_loan save, r10
        mov     RUNNING(STACK_ROW_BIAS), ROW
        lea     (ROW, TOP, 4), ROW
        vmovdqa %xmm15, saved_clock(%rip)
    .irp event, ALL_PAIRS
        \pair   8 * \event
    .endr
        vmovdqa saved_clock(%rip), %xmm15
    .irp event, FREQUENT_CACHE_EVENTS, UNPAIRED_EVENT
        \one    8 * \event
    .endr
        cmpb    $0, RUNNING(STACK_HAS_BRANCHES)
        jne     .Lbranches\@
.Ldone\@:
        unless_on_loan restore, r10
        .subsection 2
.Lbranches\@:
    .irp event, FREQUENT_BRANCH_EVENTS
        \one    8 * \event
    .endr
        jmp     .Ldone\@
        .previous
.endm

.macro enter_one offset:vararg
        mov     ENGINE_TOTALS + \offset(%rip), %rax
        mov     %rax, \offset(ROW)
.endm

.macro enter_pair offset:vararg
        vmovdqu ENGINE_TOTALS + \offset(%rip), %xmm15
        vmovdqu %xmm15, \offset(ROW)
.endm

.macro charge_one offset:vararg
        mov     ENGINE_TOTALS + \offset(%rip), %rax
        sub     \offset(ROW), %rax
        add     %rax, LINK_COST + \offset(CHARGED)
.endm

.macro charge_pair offset:vararg
        vmovdqu ENGINE_TOTALS + \offset(%rip), %xmm15
        vpsubq  \offset(ROW), %xmm15, %xmm15
        vpaddq  LINK_COST + \offset(CHARGED), %xmm15, %xmm15
        vmovdqu %xmm15, LINK_COST + \offset(CHARGED)
.endm

// stack_enter_simulated and charge_simulated, for the frame at TOP. Both change %rax.
.macro enter_simulated
        for_simulated_events enter_one, enter_pair
.endm

.macro charge_simulated
        unless_on_loan save, r11
        mov     FRAME_LINK(TOP), CHARGED
        test    CHARGED, CHARGED
        jz      .Lis_passage\@
        for_simulated_events charge_one, charge_pair
.Lis_passage\@:
        unless_on_loan restore, r11
.endm
#else
#define ROUTINES plain_routines

.macro enter_simulated
.endm

.macro charge_simulated
.endm
#endif

// Counts the call and fills in the frame at TOP, all but its stack pointer and return address.
.macro enter_link
        mov     TOP, RUNNING(STACK_TOP)
        mov     IN_RECENT(RECENT_LINK), LINK
        mov     IN_RECENT(RECENT_CALLEE), %rsi
        mov     LINK, FRAME_LINK(TOP)
        mov     %rsi, FRAME_NODE(TOP)
        vmovq   %xmm15, FRAME_ENTERED(TOP)
        mov     tracker + TRACKER_CALL_WEIGHT(%rip), %rsi
        add     %rsi, LINK_CALLS(LINK)
        enter_simulated
.endm

// With the program's stack pointer in %rax.
.macro fill_in_return_address
        mov     %rax, FRAME_SP(TOP)
        mov     (%rax), %rax
        mov     %rax, FRAME_RETURN_ADDRESS(TOP)
.endm

// shortcut_call
.macro call_routine name, target
start \name
        find_link .Lmiss\@, \target
        add     $FRAME_SIZE, TOP
        enter_link
        lea     8(%rsp), %rax
        fill_in_return_address
        succeed
.Lmiss\@:
        site_of_key
        lea     8(%rsp), TOP
        decline \name
.endm

.macro expect_top_frame miss
        mov     engine_jump_sp(%rip), %rsi
        cmp     %rsi, FRAME_SP(TOP)
        jne     \miss
.endm

// A new frame on top, which ends together with the one below.
.macro push_tail_frame
        mov     FRAME_SP(TOP), %rax
        mov     %rax, FRAME_SIZE + FRAME_SP(TOP)
        mov     FRAME_RETURN_ADDRESS(TOP), %rax
        mov     %rax, FRAME_SIZE + FRAME_RETURN_ADDRESS(TOP)
        add     $FRAME_SIZE, TOP
.endm

// The loop of stack_push_tail_call, from the frame at FIRST(TOP) down: is there one to go back to?
.macro refuse_cycle miss, first
        save    rdi
        mov     IN_RECENT(RECENT_LINK), %rdi
        cmpb    $0, LINK_IS_RECURSIVE(%rdi)
        jne     .Lrecursive\@
.Lacyclic\@:
        restore rdi

        .subsection 1
.Lrecursive\@:
        save    r8
        lea     \first(TOP), %rdi
.Lnext_frame\@:
        mov     FRAME_SP(TOP), %r8
        cmp     %r8, FRAME_SP(%rdi)
        jne     .Lnone\@
        mov     IN_RECENT(RECENT_CALLEE), %r8
        cmp     %r8, FRAME_NODE(%rdi)
        je      .Lcycle\@
        mov     FRAME_LINK(%rdi), %r8
        sub     $FRAME_SIZE, %rdi
        test    %r8, %r8
        jz      .Lnext_frame\@
        cmpb    $0, LINK_IS_RECURSIVE(%r8)
        jne     .Lnext_frame\@
.Lnone\@:
        restore r8
        jmp     .Lacyclic\@
.Lcycle\@:
        restore rdi, r8
        jmp     \miss
        .subsection 0
.endm

// shortcut_jump, from a frame that is no passage.
.macro tail_call miss, target
        find_link \miss, \target
        refuse_cycle \miss, 0
        push_tail_frame
        enter_link
        succeed
.endm

// All of shortcut_jump, with the Site in %rax. The callee takes the place of a passage.
.macro computed_jump miss
        expect_top_frame \miss
        cmpq    $0, FRAME_LINK(TOP)
        je      .Lfrom_passage\@
        mov     SITE_KEY(%rax), KEY
        tail_call \miss, TARGET
.Lfrom_passage\@:
        mov     FRAME_SITE(TOP), %rax
        mov     SITE_KEY(%rax), KEY
        find_link \miss, TARGET, folds=0
        refuse_cycle \miss, -FRAME_SIZE
        enter_link
        succeed
.endm

.macro decline_jump name
        mov     engine_jump_sp(%rip), TOP
        decline \name
.endm

        .text
call_routine direct_call
call_routine indirect_call, TARGET

// shortcut_return
routine return
        save    rdx
        mov     RUNNING(STACK_TOP), TOP
        cmp     %rax, FRAME_RETURN_ADDRESS(TOP)
        jne     3f
        lea     8(%rsp), %rax
        cmp     %rax, FRAME_SP(TOP)
        jne     3f
        cmp     %rax, FRAME_SP - FRAME_SIZE(TOP)
        je      2f
1:      lea     -FRAME_SIZE(TOP), %rax
        mov     %rax, RUNNING(STACK_TOP)
        charge_simulated
        vmovq   %xmm15, %rax
        sub     FRAME_ENTERED(TOP), %rax
        mov     FRAME_LINK(TOP), TOP
        test    TOP, TOP
        jz      4f
        add     %rax, LINK_COST(TOP)
4:      restore rdx
        ret

        // The frames of tail calls.
2:      save    rsi
5:      mov     FRAME_LINK(TOP), %rsi
        test    %rsi, %rsi
        jz      6f
        vmovq   %xmm15, %rax
        sub     FRAME_ENTERED(TOP), %rax
        add     %rax, LINK_COST(%rsi)
        charge_simulated
6:      sub     $FRAME_SIZE, TOP
        mov     FRAME_SP(TOP), %rax
        cmp     %rax, FRAME_SP - FRAME_SIZE(TOP)
        je      5b
        restore rsi
        jmp     1b

3:      mov     8(%rsp), %rax
        mov     %rax, ENGINE_HELPER_TARGET(%rip)
        lea     16(%rsp), %rax
        mov     %rax, ENGINE_HELPER_SP(%rip)
        movq    $helper_return, ENGINE_HELPER_FUNCTION(%rip)
        restore rdx
        jmp     engine_call_helper
end_routine return

start direct_jump
        expect_top_frame 1f
        cmpq    $0, FRAME_LINK(TOP)
        je      1f
        tail_call 2f
1:      add     FRAME_NODE(TOP), KEY
2:      site_of_key
        decline_jump direct_jump

start indirect_jump
        save    rax
        computed_jump 1f
1:      restore rax
        decline_jump indirect_jump

// shortcut_jump_to_stub
start jump_to_stub
        expect_top_frame 1f
        cmpq    $0, FRAME_LINK(TOP)
        je      1f
        cmp     RUNNING(STACK_LAST), TOP
        je      1f
        mov     %rax, FRAME_SIZE + FRAME_SITE(TOP)
        mov     FRAME_NODE(TOP), %rsi
        push_tail_frame
        mov     TOP, RUNNING(STACK_TOP)
        mov     %rsi, FRAME_NODE(TOP)
        movq    $0, FRAME_LINK(TOP)
        succeed
1:      decline_jump jump_to_stub

// The call to count is that of the PLT entry, if there was one.
start stub_jump
        save    rax
        mov     scratch_words + SCRATCH_PLT_CALL_OFFSET(%rip), %rsi
        test    %rsi, %rsi
        jnz     2f
        computed_jump 1f
2:      mov     SITE_KEY(%rsi), KEY
        find_link 1f, TARGET
        movq    $0, scratch_words + SCRATCH_PLT_CALL_OFFSET(%rip)
        add     $FRAME_SIZE, TOP
        enter_link
        mov     engine_jump_sp(%rip), %rax
        fill_in_return_address
        succeed
1:      restore rax
        decline_jump stub_jump

        .section .rodata
        .balign 8
        .globl  ROUTINES
ROUTINES:
    .irp name, direct_call, indirect_call, direct_jump, indirect_jump, jump_to_stub, stub_jump, return
        .quad   routine_\name
    .endr

        .bss
        .balign 64
saved_clock:
        .zero   16
    .irp register, rax, rdx, rsi, rdi, r8, r9, r10, r11
saved_\register:
        .quad   0
    .endr

        .section .note.GNU-stack, "", @progbits
