// Faults are reported as the processor reports them, and the program can go on from them.
#include "scene.h"

static sigjmp_buf landing;
static char *origin; // Of the addresses that are printed.

static void report_and_leave(int number, siginfo_t *info, void *context)
{
    printf("signal %d, code %d, address %+ld, instruction %+ld\n", number,
           number == SIGILL ? 0 : info->si_code, // The core has a code of its own for ud2.
           info->si_addr ? (char *)info->si_addr - origin : -1,
           (char *)registers_in(context)[REG_RIP] - origin);
    siglongjmp(landing, 1);
}

static void survive(void *code)
{
    origin = code;
    for (volatile int i = 0; i < 2; i++)
        if (!sigsetjmp(landing, 1))
            ((void (*)(void))code)();
}

#define ROUTINE(name, code) \
    void name(void);        \
    ASSEMBLY(name, code "; ret")

ROUTINE(divide_by_zero, "xor %ecx, %ecx; nop; div %ecx");
ROUTINE(overflow_quotient, "mov $0x80000000, %eax; cltd; mov $-1, %ecx; idiv %ecx");
ROUTINE(undefined, "nop; nop; ud2");
ROUTINE(misaligned, "nop; movaps (%rsp), %xmm0");
ROUTINE(read_null, "nop; mov 0, %eax");

SCENE(arithmetic_and_illegal_instructions)
{
    handle(SIGFPE, report_and_leave);
    handle(SIGILL, report_and_leave);
    handle(SIGSEGV, report_and_leave);
    survive(divide_by_zero);
    survive(overflow_quotient);
    survive(undefined);
    survive(misaligned);
    survive(read_null);
}

static void report_address(int number, siginfo_t *info, void *context)
{
    printf("signal %d at %+ld\n", number, (char *)info->si_addr - origin);
    siglongjmp(landing, 1);
}

SCENE(access_beyond_the_end_of_a_file)
{
    origin = mmap(NULL, PAGE, PROT_READ, MAP_SHARED, fileno(tmpfile()), 0);
    handle(SIGBUS, report_address);
    if (!sigsetjmp(landing, 1))
        SHOW(origin[5]);
}

static volatile long faults;

static void open_page(int number, siginfo_t *info, void *context)
{
    faults++;
    protect((void *)((uintptr_t)info->si_addr & -PAGE), PAGE, READ_WRITE);
}

SCENE(write_barrier)
{
    enum { PAGES = 50, WORDS = PAGES * PAGE / sizeof(long) };
    long *words = (long *)map_at(0, PAGES * PAGE, PROT_READ), sum = 0;

    handle(SIGSEGV, open_page);
    for (long i = 0; i < WORDS; i++)
        sum += words[i] += sum ^ i;
    SHOW(sum);
    SHOW(faults);
}

SCENE(string_instructions_resume)
{
    enum { SIZE = 5 * PAGE };
    char *from = map_at(0, SIZE, READ_WRITE), *to = map_at(0, SIZE, PROT_NONE);
    char *source = from, *destination = to;
    size_t left = SIZE;

    for (size_t i = 0; i < SIZE; i++)
        from[i] = (char)(i % 251);
    handle(SIGSEGV, open_page);
    __asm__ volatile("rep movsb" : "+S"(source), "+D"(destination), "+c"(left)::"memory");
    SHOW(memcmp(from, to, SIZE));
    to[SIZE - 100]++;
    protect(to, SIZE, PROT_NONE);
    left = SIZE;
    __asm__ volatile("repe cmpsb" : "+S"(from), "+D"(to), "+c"(left)::"memory");
    SHOW(left);
    SHOW(faults);
}

static void use_signal_stack(void)
{
    enum { SIZE = 16 * PAGE };

    REQUIRE(sigaltstack(&(stack_t){map_at(0, SIZE, READ_WRITE), 0, SIZE}, NULL) == 0);
}

// Each calls itself %rdi times, on the stack whose top is %rsi.
#define DESCENT(name, call)                                                               \
    long name(long depth, char *top);                                                     \
    ASSEMBLY(name, "mov %rsp, %rdx; mov %rsi, %rsp; xor %eax, %eax; lea 1f(%rip), %rcx\n" \
                   "call 1f; mov %rdx, %rsp; ret\n"                                       \
                   "1: dec %rdi; jz 2f; " call "; 2: inc %rax; ret")

DESCENT(descend_directly, "call 1b");
DESCENT(descend_indirectly, "call *%rcx");

static void open_guard(int number, siginfo_t *info, void *context)
{
    SHOW(((uintptr_t)info->si_addr & -PAGE) - (uintptr_t)origin);
    open_page(number, info, context);
}

SCENE(call_overflows_onto_a_guard_page)
{
    enum { SIZE = 4 * PAGE, DEPTH = 3 * PAGE / 8 - 100 };

    use_signal_stack();
    handle(SIGSEGV, open_guard);
    for (int i = 0; i < 4; i++) {
        origin = map_at(0, SIZE, PROT_NONE);
        protect(origin + SIZE - PAGE, PAGE, READ_WRITE);
        SHOW((i % 2 ? descend_indirectly : descend_directly)(DEPTH, origin + SIZE));
    }
}

FUNCTION static long recurse(long depth)
{
    volatile char frame[200];

    frame[0] = (char)depth;
    return depth ? recurse(depth - 1) + frame[0] : 0;
}

FUNCTION static long use_large_frame(void)
{
    volatile char frame[1500000];

    frame[0] = 7;
    return frame[0] + recurse(15000);
}

SCENE(stack_grows)
{
    SHOW(recurse(5000));
    SHOW(use_large_frame());
}

static void leave(int number, siginfo_t *info, void *context)
{
    siglongjmp(landing, 1);
}

static void *overflow_stack(void *unused)
{
    use_signal_stack();
    for (volatile int i = 0; i < 2; i++)
        if (sigsetjmp(landing, 1))
            puts("overflowed");
        else
            recurse(-1);
    return NULL;
}

SCENE(endless_recursion_is_caught)
{
    handle(SIGSEGV, leave);
    overflow_stack(NULL);
    result_of(start_thread(overflow_stack, 0));
}

SCENE(unhandled_faults_kill)
{
    void (*const routines[])(void) = {divide_by_zero, undefined, read_null, NULL};
    int status;

    for (size_t i = 0; i < 4; i++) {
        fflush(stdout);
        if (!fork())
            routines[i]();
        REQUIRE(wait(&status) > 0);
        SHOW(WTERMSIG(status));
    }
}

static void count_signal(int number, siginfo_t *info, void *context)
{
    faults++;
}

// Each frame is the first to need the next pages of the stack. The handler has no stack of its own.
SCENE(signal_frames_grow_the_stack)
{
    handle(SIGUSR1, count_signal);
    for (int i = 0; i < 100; i++) {
        *(volatile char *)__builtin_alloca(PAGE / 2) = 0;
        raise(SIGUSR1);
    }
    SHOW(faults);
}
