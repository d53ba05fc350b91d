// A handler's arguments are defined and its locals are not, on either stack. The interrupted
// code gets its registers back as they were.
// build: -O1
// error: UninitCondition use_in_handler
// error: UninitCondition use_after_handler
// leak: definite=0 indirect=0 possible=0
#include <setjmp.h>
#include <signal.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include "../programs/uses.h"

enum { STACK_SIZE = 1 << 16 };

static sigjmp_buf escape;
static volatile int escapes;

KEEP void use_in_handler(void)
{
    volatile int locals[100];

    ASSERT_UNDEFINED(&locals[10], sizeof(int));
    BRANCH_ON(locals[10]);
    locals[10] = 1;
}

KEEP void use_after_handler(long value)
{
    BRANCH_ON(value);
}

static void handle(int number, siginfo_t *details, void *context)
{
    BRANCH_ON(number == details->si_signo && details->si_pid);
    BRANCH_ON(((ucontext_t *)context)->uc_stack.ss_size);
    use_in_handler();
    __asm__ volatile("xor %%edx, %%edx; movq %0, %%xmm7" : : "r"(undefined(0)) : "rdx", "xmm7");
    if (escapes)
        siglongjmp(escape, 1);
}

KEEP static void interrupt(void)
{
    long tainted = undefined(1), clean = 1, call = SYS_kill;

    __asm__ volatile("movq %2, %%xmm7; syscall; jmp 1f; 1: movq %%xmm7, %2"
                     : "+a"(call), "+d"(tainted), "+b"(clean)
                     : "D"((long)getpid()), "S"((long)SIGUSR1)
                     : "rcx", "r11", "xmm7", "memory");
    BRANCH_ON(clean);
    use_after_handler(tainted);
    ASSERT_UNDEFINED(&tainted, sizeof tainted);
}

int main(void)
{
    static char static_stack[STACK_SIZE];
    char *stacks[] = {NULL, static_stack, malloc(STACK_SIZE)};
    volatile int kept = 1;

    for (int i = 0; i < 3; i++) {
        struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK};
        if (stacks[i])
            sigaltstack(&(stack_t){.ss_sp = stacks[i], .ss_size = STACK_SIZE}, NULL);
        sigaction(SIGUSR1, &action, NULL);
        escapes = 0;
        interrupt();
        interrupt();
        escapes = 1;
        if (!sigsetjmp(escape, 1))
            interrupt();
        BRANCH_ON(kept);
    }
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
    free(stacks[2]);
    return 0;
}
