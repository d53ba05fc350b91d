// The frames below a coroutine's stack stay alive, and keep their definedness, while it runs.
// build: -O0
// error: UninitCondition use_unset_local
// leak: definite=0 indirect=0 possible=0
#include <ucontext.h>

#include "../programs/uses.h"

static ucontext_t scheduler, coroutine;
static int *set_below, *unset_below;

void use_unset_local(void)
{
    BRANCH_ON(*unset_below);
}

static void body(void)
{
    BRANCH_ON(*set_below);
    use_unset_local();
}

static void schedule(void)
{
    int set = 1, unset;

    set_below = &set;
    unset_below = &unset;
    swapcontext(&scheduler, &coroutine);
    BRANCH_ON(set);
}

int main(void)
{
    char stack[1 << 15];

    getcontext(&coroutine);
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    coroutine.uc_link = &scheduler;
    makecontext(&coroutine, body, 0);
    schedule();
    return 0;
}
