// Threads take turns, signals arrive, and processes are made.
#include "scene.h"

#include <spawn.h>

volatile int turn;

// Each way to wait closes its loop by another kind of transfer.
#define WAIT(name, code)   \
    void name(int wanted); \
    ASSEMBLY(name, "1: cmp turn(%rip), %edi; je 2f; lea 1b(%rip), %rax; " code "; 2: ret")

WAIT(wait_by_jump, "jmp 1b");
WAIT(wait_by_pause, "pause; jmp 1b");
WAIT(wait_by_indirect_jump, "jmp *%rax");
WAIT(wait_by_return, "push %rax; ret");
WAIT(wait_by_call, "call 3f; 3: pop %rcx; call 4f; 4: pop %rcx; jmp 1b");
WAIT(wait_by_loop, "mov $2, %ecx; loop 1b");

static void (*const waits[])(int) = {wait_by_jump,   wait_by_pause, wait_by_indirect_jump,
                                     wait_by_return, wait_by_call,  wait_by_loop};
enum { WAITS = sizeof waits / sizeof *waits };

static void *take_turns(void *parity)
{
    for (int i = 0; i < WAITS; i++) {
        waits[i](2 * i + (int)(uintptr_t)parity);
        turn++;
    }
    return NULL;
}

SCENE(threads_that_spin)
{
    pthread_t other = start_thread(take_turns, 1);

    take_turns(NULL);
    result_of(other);
    SHOW(turn);
}

static volatile int next_turn;

static void give_turn(int number, siginfo_t *info, void *context)
{
    turn = next_turn;
}

SCENE(timer_ends_each_kind_of_loop)
{
    start_ticks(give_turn);
    for (int i = 0; i < WAITS; i++)
        waits[i](++next_turn);
    SHOW(turn);
}

static long atomic_total, locked_total;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void *add_up(void *step)
{
    for (int i = 0; i < 200000; i++) {
        __atomic_add_fetch(&atomic_total, (long)step, __ATOMIC_RELAXED);
        pthread_mutex_lock(&lock);
        locked_total += (long)step;
        pthread_mutex_unlock(&lock);
    }
    return NULL;
}

SCENE(threads_share_counters_under_a_timer)
{
    pthread_t threads[4];

    start_ticks(give_turn);
    for (int i = 0; i < 4; i++)
        threads[i] = start_thread(add_up, i + 1);
    for (int i = 0; i < 4; i++)
        result_of(threads[i]);
    SHOW(atomic_total);
    SHOW(locked_total);
}

static void *spin_until_cancelled(void *unused)
{
    pthread_setcanceltype(PTHREAD_CANCEL_ASYNCHRONOUS, NULL);
    for (;;)
        turn = 1;
}

SCENE(spinning_thread_is_cancelled)
{
    pthread_t thread = start_thread(spin_until_cancelled, 0);

    wait_by_pause(1);
    pthread_cancel(thread);
    SHOW(result_of(thread));
}

static void show_ending(void)
{
    int status;

    REQUIRE(wait(&status) > 0);
    SHOW(status);
    fflush(stdout);
}

static void exit_on_fault(int number, siginfo_t *info, void *context)
{
    _exit(turn);
}

// The child needs the handler's stack of the thread that forked, and makes a thread of its own.
static void *fork_and_fault(void *unused)
{
    if (!fork()) {
        play_threads_that_spin();
        fflush(stdout);
        *map_at(0, PAGE, PROT_NONE) = 1;
    }
    show_ending();
    return NULL;
}

SCENE(fork_from_any_thread)
{
    handle(SIGSEGV, exit_on_fault);
    fork_and_fault(NULL);
    result_of(start_thread(fork_and_fault, 0));
}

SCENE(exec_and_spawn)
{
    char *words[] = {arguments[0], "threads_that_spin", NULL};
    pid_t child;

    handle(SIGSEGV, exit_on_fault);
    SHOW(execv("/no/such/program", words));
    fflush(stdout);
    REQUIRE(posix_spawn(&child, words[0], NULL, NULL, words, environ) == 0);
    show_ending();
    execv(words[0], words);
    REQUIRE(!"exec returns");
}
