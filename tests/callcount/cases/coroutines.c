// Two makecontext coroutines that yield to main from inside a nested call.
// build: -O0
// calls: producer 1
// calls: consumer 1
// calls: produce 50
// calls: consume 50
// calls: yield 100
// calls: resume 102
// calls: tick 51
// edge: producer produce 50
// edge: consumer consume 50
// edge: producer yield 50
// edge: consumer yield 50
// edge: main resume 102
// edge: main tick 51
#include <stdlib.h>
#include <ucontext.h>

enum { STACK_SIZE = 64 * 1024, ROUNDS = 50 };

static ucontext_t scheduler, producer_context, consumer_context;

void produce(void) {}

void consume(void) {}

void tick(void) {}

void yield(ucontext_t *self)
{
    swapcontext(self, &scheduler);
}

void resume(ucontext_t *coroutine)
{
    swapcontext(&scheduler, coroutine);
}

void producer(void)
{
    for (int i = 0; i < ROUNDS; i++) {
        produce();
        yield(&producer_context);
    }
}

void consumer(void)
{
    for (int i = 0; i < ROUNDS; i++) {
        consume();
        yield(&consumer_context);
    }
}

static void prepare(ucontext_t *context, void (*body)(void))
{
    getcontext(context);
    context->uc_stack = (stack_t){.ss_sp = malloc(STACK_SIZE), .ss_size = STACK_SIZE};
    context->uc_link = &scheduler;
    makecontext(context, body, 0);
}

int main(void)
{
    prepare(&producer_context, producer);
    prepare(&consumer_context, consumer);
    for (int i = 0; i <= ROUNDS; i++) { // The extra round lets both bodies return.
        resume(&producer_context);
        resume(&consumer_context);
        tick();
    }
    return 0;
}
