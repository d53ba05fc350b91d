// A switch between declared stacks changes the definedness of neither, nor of what lies between.
// build: -O0
// error: UninitCondition use_unset_local
// leak: definite=0 indirect=0 possible=0
#include <ucontext.h>

#include "../programs/uses.h"

enum { STACK_SIZE = 1 << 15, COROUTINES = 2 };

static ucontext_t scheduler, contexts[COROUTINES];

static struct {
    char stack[STACK_SIZE], neighbour[64];
} areas[COROUTINES];

void use_unset_local(int *local)
{
    BRANCH_ON(*local);
}

static void body(int self)
{
    int set = 1, unset;

    for (int round = 0; round < 5; round++) {
        swapcontext(&contexts[self], &contexts[!self]);
        BRANCH_ON(set + areas[0].neighbour[0]);
        ASSERT_UNDEFINED(&unset, sizeof unset);
    }
    use_unset_local(&unset);
}

int main(void)
{
    int kept = 1;

    for (int i = 0; i < COROUTINES; i++) {
        VALGRIND_STACK_REGISTER(areas[i].stack, areas[i].stack + STACK_SIZE - 1);
        getcontext(&contexts[i]);
        contexts[i].uc_stack = (stack_t){.ss_sp = areas[i].stack, .ss_size = STACK_SIZE};
        contexts[i].uc_link = &scheduler;
        makecontext(&contexts[i], (void (*)(void))body, 1, i);
    }
    swapcontext(&scheduler, &contexts[0]);
    BRANCH_ON(kept);
    return 0;
}
