// All of AVX-512's registers survive whatever makes the program leave the engine.
#include "scene.h"

typedef struct {
    uint8_t vectors[32][64];
    uint64_t masks[8];
} State;

__asm__(".macro each_vector operation, base\n"
        "  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, "
        "22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
        "    \\operation vmovups, 64*\\n(\\base), %zmm\\n\n"
        "  .endr\n"
        "  .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
        "    \\operation kmovq, 2048+8*\\n(\\base), %k\\n\n"
        "  .endr\n"
        ".endm\n"
        ".macro load move, memory, register\n \\move \\memory, \\register\n.endm\n"
        ".macro store move, memory, register\n \\move \\register, \\memory\n.endm\n");

typedef void Trial(const State *before, State *after);

#define TRIAL(name, code) \
    Trial name;           \
    ASSEMBLY(name, "each_vector load, %rdi\n" code "\neach_vector store, %rsi; vzeroupper; ret")

volatile int ticks;
char closed[PAGE] __attribute__((aligned(PAGE)));

TRIAL(nothing, "");
TRIAL(yield, "mov $24, %eax; syscall");
TRIAL(identify, "push %rbx; xor %eax, %eax; cpuid; pop %rbx");
TRIAL(fault, "movb $1, closed(%rip)");
TRIAL(await_ticks, "1: cmpl $10, ticks(%rip); jb 1b");

static void *try_trial(void *trial)
{
    State before, after;

    for (int round = 0; round < 5; round++) {
        for (size_t i = 0; i < sizeof before; i++)
            ((char *)&before)[i] = (char)rand();
        ((Trial *)trial)(&before, &after);
        REQUIRE(!memcmp(&before, &after, sizeof before));
    }
    return NULL;
}

static void try_in_two_threads(Trial *trial)
{
    pthread_t other = start_thread(try_trial, (uintptr_t)trial);

    try_trial(trial);
    result_of(other);
    puts("kept");
}

SCENE(avx512_across_system_calls_and_threads)
{
    try_in_two_threads(yield);
    try_in_two_threads(identify);
}

static void overwrite_all(int number, siginfo_t *info, void *context)
{
    State before = {0}, after;

    nothing(&before, &after);
    protect(closed, PAGE, READ_WRITE);
    ticks++;
}

SCENE(avx512_across_signals)
{
    handle(SIGSEGV, overwrite_all);
    protect(closed, PAGE, PROT_NONE);
    try_trial(fault);
    start_ticks(overwrite_all);
    try_in_two_threads(await_ticks);
}
