// siglongjmp out of a handler that runs on the normal stack.
// build: -O0
// calls: attempt 25
// calls: trigger 25
// calls: on_signal 25
// calls: recover 25
// edge: main attempt 25
// edge: attempt trigger 25
// edge: attempt recover 25
#include <setjmp.h>
#include <signal.h>

static sigjmp_buf resume;

void recover(void) {}

void on_signal(int signo)
{
    siglongjmp(resume, 1);
}

void trigger(void)
{
    raise(SIGUSR1);
}

void attempt(void)
{
    if (sigsetjmp(resume, 1) == 0)
        trigger();
    else
        recover();
}

int main(void)
{
    signal(SIGUSR1, on_signal);
    for (int i = 0; i < 25; i++)
        attempt();
    return 0;
}
