// The program and its handlers see their own registers, flags, stack and segments.
#include "scene.h"

#include <asm/prctl.h>

enum { REGISTERS = 15, RED_ZONE_WORDS = 16, VECTORS = 16, VISIBLE_FLAGS = 0xcd5 };

// The registers are in the order of a context's.
struct {
    uint64_t registers[REGISTERS], flags, red_zone[RED_ZONE_WORDS], vectors[VECTORS][2];
} before, after;

uint64_t stack_pointer;
char closed[PAGE] __attribute__((aligned(PAGE)));
volatile int ticks;

__asm__(".macro each_register operation, state\n"
        "  .set offset, 0\n"
        "  .irp name, r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx\n"
        "    \\operation mov, \\state+offset(%rip), %\\name\n"
        "    .set offset, offset + 8\n"
        "  .endr\n"
        "  .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    \\operation movups, \\state+256+16*\\number(%rip), %xmm\\number\n"
        "  .endr\n"
        ".endm\n"
        ".macro load move, memory, register\n \\move \\memory, \\register\n.endm\n"
        ".macro store move, memory, register\n \\move \\register, \\memory\n.endm\n"
        ".macro copy_red_zone from, to\n"
        "  .set offset, 0\n"
        "  .rept 16\n mov offset + \\from, %rax\n mov %rax, offset + \\to\n"
        "    .set offset, offset + 8\n"
        "  .endr\n"
        ".endm\n");

// Runs CODE in the state "before", and leaves in "after" what became of that.
#define TRIAL(name, code)                                                        \
    void name(void);                                                             \
    ASSEMBLY(name, ".irp name, rbx, rbp, r12, r13, r14, r15; push %\\name; .endr\n" \
                   "mov %rsp, stack_pointer(%rip); push before+120(%rip); popf\n" \
                   "copy_red_zone before+128(%rip), -128(%rsp)\n"                 \
                   "each_register load, before\n" code "\n"                       \
                   "each_register store, after\n"                                 \
                   "copy_red_zone -128(%rsp), after+128(%rip)\n"                  \
                   "pushf; pop after+120(%rip); cld\n"                            \
                   ".irp name, r15, r14, r13, r12, rbp, rbx; pop %\\name; .endr; ret")

#define BELOW_RED_ZONE(code) "lea -128(%rsp), %rsp\n" code "\nlea 128(%rsp), %rsp"

TRIAL(jumps, "jmp 1f; 2: jmp *3f(%rip); 1: jc 2b; jmp 2b\n"
             ".pushsection .data; 3: .quad 4f; .popsection; 4: pause");
TRIAL(calls, BELOW_RED_ZONE("call 1f; call *2f(%rip); lea -8(%rsp), %rsp; call 3f; jmp 4f\n"
                            "1: ret; 3: ret $8\n"
                            ".pushsection .data; 2: .quad 1b; .popsection; 4:"));
TRIAL(faulting_store, "fault: movb $1, closed(%rip)");
TRIAL(faulting_jump, "jump_fault: jmp *closed+8(%rip); jump_target:");
TRIAL(faulting_call, BELOW_RED_ZONE("call_fault: call *closed+16(%rip); jmp 1f; callee: ret; 1:"));
TRIAL(breakpoint, "int3; after_breakpoint:");
TRIAL(waiting, "wait_start: mov ticks(%rip), %ecx; lea -3(%rcx), %ecx; bswap %ecx\n"
               "movzbl %cl, %ecx; jrcxz 1f; jmp *2f(%rip)\n"
               ".pushsection .data; 2: .quad wait_start; .popsection\n"
               "1: mov before+112(%rip), %rcx; wait_end:");

extern char fault[], jump_fault[], jump_target[], call_fault[], callee[], after_breakpoint[],
    wait_start[], wait_end[];

static void choose_state(uint64_t flags)
{
    for (size_t i = 0; i < sizeof before; i++)
        ((char *)&before)[i] = (char)rand();
    before.flags = flags;
}

static void require_state_kept(void)
{
    after.flags &= VISIBLE_FLAGS;
    REQUIRE(!memcmp(&before, &after, sizeof before));
}

// Each trial runs often enough to be linked, with each flag set and clear.
static void try_states(void (*trial)(void))
{
    static const uint64_t flags[] = {0, VISIBLE_FLAGS, 0x841, 0x494};

    for (size_t i = 0; i < 4; i++) {
        choose_state(flags[i]);
        protect(closed, PAGE, PROT_NONE);
        ticks = 0;
        trial();
        require_state_kept();
    }
    puts("kept");
}

static void require_state_in(void *context, size_t registers)
{
    greg_t *seen = registers_in(context);

    REQUIRE(!memcmp(seen, before.registers, registers * sizeof *seen));
    REQUIRE((seen[REG_EFL] & VISIBLE_FLAGS) == before.flags);
    REQUIRE(!memcmp((char *)stack_pointer - 128, before.red_zone, sizeof before.red_zone));
    REQUIRE(!memcmp(((ucontext_t *)context)->uc_mcontext.fpregs->_xmm, before.vectors,
                    sizeof before.vectors));
    REQUIRE(!(__builtin_ia32_readeflags_u64() & 0x400)); // A handler's strings go upwards.
}

SCENE(state_survives_jumps_calls_and_returns)
{
    try_states(jumps);
    try_states(calls);
}

static char *expected_ip;

static void check_and_open(int number, siginfo_t *info, void *context)
{
    require_state_in(context, REGISTERS);
    SHOW(registers_in(context)[REG_RIP] - (greg_t)expected_ip);
    SHOW(stack_pointer - registers_in(context)[REG_RSP]);
    if (number == SIGSEGV)
        SHOW((char *)info->si_addr - closed);
    protect(closed, PAGE, READ_WRITE);
    __asm__ volatile("pcmpeqb %%xmm15, %%xmm15" ::: "xmm15");
}

SCENE(context_of_a_fault)
{
    ((char **)closed)[1] = jump_target;
    ((char **)closed)[2] = callee;
    handle(SIGSEGV, check_and_open);
    handle(SIGTRAP, check_and_open);
    expected_ip = fault;
    try_states(faulting_store);
    expected_ip = jump_fault;
    try_states(faulting_jump);
    expected_ip = call_fault;
    try_states(faulting_call);
    expected_ip = after_breakpoint;
    try_states(breakpoint);
}

static void check_tick(int number, siginfo_t *info, void *context)
{
    char *ip = (char *)registers_in(context)[REG_RIP];

    if (ip >= wait_start && ip < wait_end) {
        require_state_in(context, REG_RCX);
        ticks++;
    }
}

SCENE(context_of_a_timer)
{
    start_ticks(check_tick);
    try_states(waiting);
}

static void change_everything(int number, siginfo_t *info, void *context)
{
    choose_state(before.flags ^ VISIBLE_FLAGS);
    memcpy(before.red_zone, (char *)stack_pointer - 128, sizeof before.red_zone);
    memcpy(registers_in(context), before.registers, sizeof before.registers);
    memcpy(((ucontext_t *)context)->uc_mcontext.fpregs->_xmm, before.vectors,
           sizeof before.vectors);
    registers_in(context)[REG_EFL] ^= VISIBLE_FLAGS;
    registers_in(context)[REG_RIP] += 7; // The length of the store.
}

SCENE(handler_changes_the_context)
{
    handle(SIGSEGV, change_everything);
    try_states(faulting_store);
}

// Returns the flags that differ after those of the argument are flipped, and a system call is made.
uint64_t flip_flags(uint64_t flags);
ASSEMBLY(flip_flags, "pushf; pushf; xor %rdi, (%rsp); popf; mov $24, %eax; syscall\n"
                     "pushf; pop %rax; xor (%rsp), %rax; popf; ret");

// That is how a program tells the 80386 and the 80486 from their successors.
SCENE(alignment_check_and_id_flags_can_be_flipped)
{
    SHOW(flip_flags(1 << 18));
    SHOW(flip_flags(1 << 21));
    SHOW(flip_flags(0));
}

static __thread uint64_t own_word;
static __thread uint64_t seen_by_handler;

static uint64_t word_at_gs(void)
{
    uint64_t word;

    __asm__ volatile("mov %%gs:0, %0" : "=r"(word)::"memory");
    return word;
}

static void read_segments(int number, siginfo_t *info, void *context)
{
    seen_by_handler = own_word << 8 | word_at_gs();
}

static void *use_segments(void *number)
{
    uint64_t at_gs[] = {(uintptr_t)number + 0x10, (uintptr_t)word_at_gs}, base, result;

    own_word = (uintptr_t)number;
    REQUIRE(syscall(SYS_arch_prctl, ARCH_SET_GS, at_gs) == 0);
    for (int i = 0; i < 20; i++) {
        sched_yield();
        raise(SIGUSR1);
        __asm__ volatile("call *%%gs:8" : "=a"(result)::"memory");
        REQUIRE(result == at_gs[0]);
    }
    REQUIRE(syscall(SYS_arch_prctl, ARCH_GET_GS, &base) == 0 && base == (uintptr_t)at_gs);
    return (void *)seen_by_handler;
}

SCENE(segments_of_threads_and_handlers)
{
    handle(SIGUSR1, read_segments);
    pthread_t first = start_thread(use_segments, 1), second = start_thread(use_segments, 2);
    SHOW(use_segments((void *)3));
    SHOW(result_of(first));
    SHOW(result_of(second));
}

FUNCTION static char *return_address(void)
{
    return __builtin_return_address(0);
}

long return_elsewhere(void);
ASSEMBLY(return_elsewhere, "xor %eax, %eax; call 1f; inc %eax; inc %eax; ret\n"
                           "1: addq $2, (%rsp); ret");

SCENE(return_addresses)
{
    for (int i = 0; i < 3; i++) {
        SHOW(return_address() - (char *)return_address);
        SHOW(return_elsewhere());
    }
}
