// Each thread has registers and a stack of its own, also when it takes over a finished thread's.
// build: -O1 -pthread
// flags: --fair-sched=yes
// error: UninitCondition use_own_local
// error: UninitCondition use_argument
// error: UninitCondition use_result
// leak: definite=0 indirect=0 possible=0
#include <pthread.h>
#include <sched.h>
#include <string.h>

#include "../programs/uses.h"

enum { THREADS = 4 };

static __thread int own;

KEEP void use_own_local(void)
{
    volatile int locals[100];

    BRANCH_ON(locals[10]);
}

KEEP void use_argument(long argument)
{
    BRANCH_ON(argument);
}

KEEP void use_result(void *result)
{
    BRANCH_ON(result);
}

// The value stays in a register while other threads run with the opposite definedness there.
KEEP static long carry(long value)
{
    for (int i = 0; i < 20; i++) {
        sched_yield();
        __asm__ volatile("" : "+b"(value));
    }
    return value;
}

static void *run_tainted(void *argument)
{
    own = undefined(0);
    use_own_local();
    use_argument(carry((long)argument));
    return argument;
}

static void *run_clean(void *argument)
{
    BRANCH_ON(own);
    BRANCH_ON(carry((long)argument));
    return argument;
}

int main(void)
{
    for (int round = 0; round < 3; round++) {
        pthread_t threads[THREADS];
        for (int i = 0; i < THREADS; i++)
            pthread_create(&threads[i], NULL, i % 2 ? run_clean : run_tainted,
                           (void *)(i % 2 ? 1 : undefined(1)));
        for (int i = 0; i < THREADS; i++) {
            void *result;
            pthread_join(threads[i], &result);
            assert(has_bits(&result, sizeof result, i % 2 ? 0 : 0xff));
            use_result(result);
        }
    }
    return 0;
}
