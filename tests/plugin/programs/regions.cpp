// Does what its arguments say, in order. A number N runs work(N). Steps that are functions run the
// steps up to "end" inside themselves.
#include <csetjmp>
#include <csignal>
#include <cstdlib>
#include <map>
#include <string>
#include <sys/wait.h>
#include <thread>
#include <ucontext.h>
#include <unistd.h>

#include <valgrind/callgrind.h>

extern "C" {
#include "work.h"
}

enum { CACHEGRIND_START = 0x43470000, CACHEGRIND_STOP, STACK_SIZE = 1 << 16 };

static char **next;
static sigjmp_buf landing;
static std::thread waiting;
static int gate[2];
static ucontext_t scheduler, coroutine;

static void run_steps();

extern "C" void alpha()
{
    run_steps();
}

extern "C" void alpine()
{
    run_steps();
}

namespace space
{
void beta(int /*unused*/)
{
    run_steps();
}
} // namespace space

extern "C" void leaps_to_work(long rounds);
__asm__(".text\n.type leaps_to_work, @function\n"
        "leaps_to_work: " LEAP_TO_WORK "\n"
        ".size leaps_to_work, . - leaps_to_work\n");

static long take_number()
{
    return strtol(*next++, nullptr, 10);
}

static void catch_exception()
{
    try {
        run_steps();
    } catch (int) {
    }
}

static void catch_jump()
{
    if (!sigsetjmp(landing, 1))
        run_steps();
}

static void catch_fault()
{
    signal(SIGSEGV, [](int) { siglongjmp(landing, 1); });
    if (!sigsetjmp(landing, 1))
        fault();
}

// The thread works only when "release" lets it.
static void start_waiting_thread()
{
    waiting = std::thread([rounds = take_number()] {
        char byte;
        if (read(gate[0], &byte, 1) == 1)
            work(rounds);
    });
}

static void release_thread()
{
    if (write(gate[1], "", 1) == 1)
        waiting.join();
}

// It runs on a thread, so that the first thread's stack lies higher than its own.
static void run_on_higher_stack(char *stack)
{
    getcontext(&coroutine);
    coroutine.uc_stack = {stack, 0, STACK_SIZE};
    coroutine.uc_link = &scheduler;
    makecontext(&coroutine, run_steps, 0);
    swapcontext(&scheduler, &coroutine);
}

static void run_in_child()
{
    if (fork() == 0)
        return;
    wait(nullptr);
    exit(0);
}

static char *high_stack;

static void run_step(const std::string &step)
{
    static const std::map<std::string, void (*)()> steps = {
        {"alpha", alpha},
        {"alpine", alpine},
        {"beta", [] { space::beta(0); }},
        {"leap", [] { leaps_to_work(take_number()); }},
        {"try", catch_exception},
        {"throw", [] { throw 0; }},
        {"setjmp", catch_jump},
        {"longjmp", [] { siglongjmp(landing, 1); }},
        {"fault", catch_fault},
        {"signal", [] { raise(SIGUSR1); }},
        {"coroutine", [] { run_on_higher_stack(high_stack); }},
        {"thread", [] { std::thread(run_steps).join(); }},
        {"waiter", start_waiting_thread},
        {"release", release_thread},
        {"fork", run_in_child},
        {"start", [] { VALGRIND_DO_CLIENT_REQUEST_STMT(CACHEGRIND_START, 0, 0, 0, 0, 0); }},
        {"stop", [] { VALGRIND_DO_CLIENT_REQUEST_STMT(CACHEGRIND_STOP, 0, 0, 0, 0, 0); }},
        {"callgrind-start", [] { CALLGRIND_START_INSTRUMENTATION; }},
        {"callgrind-stop", [] { CALLGRIND_STOP_INSTRUMENTATION; }},
        {"toggle", [] { CALLGRIND_TOGGLE_COLLECT; }},
        {"zero", [] { CALLGRIND_ZERO_STATS; }},
        {"dump", [] { CALLGRIND_DUMP_STATS; }},
        {"dump-as", [] { CALLGRIND_DUMP_STATS_AT(*next++); }},
        {"dump-as-wild", [] { CALLGRIND_DUMP_STATS_AT(8); }},
    };

    if (steps.count(step))
        steps.at(step)();
    else
        work(std::stol(step));
}

static void run_steps()
{
    while (*next) {
        std::string step = *next++;
        if (step == "end")
            return;
        run_step(step);
    }
}

int main(int /*count*/, char **arguments)
{
    char signal_stack[STACK_SIZE], coroutine_stack[STACK_SIZE];
    stack_t alternate = {signal_stack, 0, sizeof signal_stack};
    struct sigaction action = {};

    action.sa_handler = [](int) { run_steps(); };
    action.sa_flags = SA_ONSTACK;
    if (pipe(gate) || sigaltstack(&alternate, nullptr) || sigaction(SIGUSR1, &action, nullptr))
        return 1;
    high_stack = coroutine_stack;
    next = arguments + 1;
    run_steps();
    high_stack = nullptr;
    return 0;
}
