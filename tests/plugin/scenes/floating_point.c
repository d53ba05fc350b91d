// Floating point gives what the processor gives, in each thread and around handlers.
#include "scene.h"

#include <fenv.h>
#include <float.h>
#include <math.h>

static volatile long double long_one = 1, long_three = 3;
static volatile double zero = 0, one = 1, three = 3, huge = DBL_MAX, tiny = DBL_MIN, sink;

SCENE(long_double_has_64_bits)
{
    printf("%La %La\n", long_one / long_three, long_one + LDBL_EPSILON);
    printf("%La %La %La\n", sqrtl(long_three), expl(long_three * 3000), sinl(long_three));
    printf("%.25Lg\n", strtold("1e-4000", NULL));
}

static void show_thirds(void)
{
    printf("%x %a %a %La %ld\n", fegetround(), one / three, -one / three, long_one / long_three,
           lrint(three / 2));
}

static void *show_and_change_mode(void *unused)
{
    show_thirds();
    fesetround(FE_TOWARDZERO);
    return NULL;
}

static void on_signal(int number, siginfo_t *info, void *context)
{
    show_and_change_mode(NULL);
}

// A thread inherits the mode, a handler starts with the default, and neither changes ours.
SCENE(rounding_modes)
{
    static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};

    handle(SIGUSR1, on_signal);
    for (size_t i = 0; i < 4; i++) {
        fesetround(modes[i]);
        show_thirds();
        result_of(start_thread(show_and_change_mode, 0));
        raise(SIGUSR1);
        show_thirds();
    }
}

#define SHOW_FLAGS(expression)                                        \
    do {                                                              \
        feclearexcept(FE_ALL_EXCEPT);                                 \
        sink = (expression);                                          \
        sched_yield();                                                \
        printf("%s: %x\n", #expression, fetestexcept(FE_ALL_EXCEPT)); \
    } while (0)

SCENE(exception_flags)
{
    SHOW_FLAGS(one + one);
    SHOW_FLAGS(one / three);
    SHOW_FLAGS(one / zero);
    SHOW_FLAGS(zero / zero);
    SHOW_FLAGS(huge * huge);
    SHOW_FLAGS(tiny * tiny);
    SHOW_FLAGS(long_one / long_three);
    SHOW_FLAGS(long_one / zero);
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040); // Denormals are zero.
    sched_yield();
    printf("%a\n", tiny / three);
}

static void mask_exceptions(int number, siginfo_t *info, void *context)
{
    fpregset_t state = ((ucontext_t *)context)->uc_mcontext.fpregs;

    SHOW(info->si_code);
    SHOW((greg_t)info->si_addr - registers_in(context)[REG_RIP]);
    state->mxcsr |= FE_ALL_EXCEPT << 7;
    state->cwd |= FE_ALL_EXCEPT;
    state->swd &= ~0x80ff; // Nothing is pending.
}

SCENE(unmasked_exceptions_trap)
{
    handle(SIGFPE, mask_exceptions);
    feenableexcept(FE_DIVBYZERO);
    printf("%a\n", one / zero);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_DIVBYZERO);
    sink = (double)(long_one / zero);
    SHOW(fegetexcept());
}

static volatile int ticks;

static void use_x87(int number, siginfo_t *info, void *context)
{
    sink = (double)(long_three / 7);
    ticks++;
}

static void *hold_values(void *seed)
{
    long double start = long_one / ((uintptr_t)seed + 2), value = start;

    while (ticks < 10)
        __asm__ volatile("fchs; fchs" : "+t"(value));
    __asm__ volatile("xor %%eax, %%eax; cpuid" : "+t"(value)::"rax", "rbx", "rcx", "rdx");
    return (void *)(uintptr_t)(value == start);
}

SCENE(x87_stack_survives_threads_and_signals)
{
    start_ticks(use_x87);
    pthread_t other = start_thread(hold_values, 1);
    SHOW(hold_values((void *)5));
    SHOW(result_of(other));
}
