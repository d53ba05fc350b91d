// A ring of coroutines with one body and adjoining stacks, switched by a few instructions.
// build: -O2 -DSTACK_WORDS=8192
// build: -O0 -DSTACK_WORDS=128
// build: -O2 -DSTACK_WORDS=128 -DRESUMES_BY_JUMP
// build: -O2 -DSTACK_WORDS=512 -DON_MAIN_STACK
// calls: body 8
// path: (coroutine);body 8
// path: (coroutine);body;step 80
// path: (coroutine);body;step;pass_on 80
// path: (coroutine);body;step;leaf 72
// path: main;pass_on 10
// path: main;leaf 10
// calls: switch_stacks 90
#include "case.h"

#ifndef STACK_WORDS
#define STACK_WORDS 8192
#endif

enum { COROUTINES = 8 };

#ifdef __aarch64__
#ifdef RESUMES_BY_JUMP
#define RESUME "mov x16, x30; br x16"
#else
#define RESUME "ret"
#endif

enum { SAVED_REGISTERS = 12 };

#define EACH_SAVED(operation)                              \
    ".irp n, 19,20,21,22,23,24,25,26,27,28,29\n" operation \
    " x\\n, [sp, 8 * (\\n - 19)]; .endr;" operation " x30, [sp, 96];"

ASSEMBLY(switch_stacks,
         "sub sp, sp, 112;" EACH_SAVED("str") "mov x2, sp; str x2, [x0]; mov sp, x1;" EACH_SAVED(
             "ldr") "add sp, sp, 112;" RESUME);
#else
#ifdef RESUMES_BY_JUMP
#define RESUME "pop %rax; jmp *%rax"
#else
#define RESUME "ret"
#endif

enum { SAVED_REGISTERS = 6 };

ASSEMBLY(switch_stacks, "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15;"
                        "mov %rsp, (%rdi); mov %rsi, %rsp;"
                        "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp;" RESUME);
#endif
void switch_stacks(void **saved, void *next);

static void *saved[COROUTINES + 1]; // The last is main's.
static int running = COROUTINES;

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void pass_on(void)
{
    int leaving = running;

    running = (running + COROUTINES) % (COROUTINES + 1);
    switch_stacks(&saved[leaving], saved[running]);
}

FUNCTION void step(void)
{
    pass_on();
    leaf();
}

FUNCTION void body(void)
{
    for (;;)
        step();
}

int main(void)
{
#ifndef ON_MAIN_STACK
    static
#endif
        void *stacks[COROUTINES][STACK_WORDS] __attribute__((aligned(16)));

    for (int i = 0; i < COROUTINES; i++) {
        stacks[i][STACK_WORDS - 2] = (void *)body;
        saved[i] = &stacks[i][STACK_WORDS - 2 - SAVED_REGISTERS];
    }
    for (int i = 0; i < 10; i++) {
        pass_on();
        leaf();
    }
    return 0;
}
