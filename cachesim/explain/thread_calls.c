#include "cachesim/explain/thread_calls.h"

#include "base/text.h"
#include "cachesim/explain/threads.h"
#include "plugin/symbols.h"
#include "plugin/watch.h"

typedef enum {
    CALL_CREATES,
    CALL_JOINS,
    CALL_POSTS,
    CALL_TAKES_POST,
    CALL_AWAITS_CONDITION,
    CALL_MEETS,

    // These run code of the program, which may make the other calls.
    CALL_RUNS_TEAM,
    CALL_CLEANS_UP
} CallKind;

typedef struct {
    const char *name; // Without the leading underscores.
    CallKind kind;
} ThreadCall;

// Those for threads and semaphores take the handle, or its address, first, and return zero if they
// succeed. glibc cleans up before it gives the thread's arena away, and the thread can wait after
// that.
static const ThreadCall calls[] = {
    {"pthread_create", CALL_CREATES},
    {"pthread_create_2_1", CALL_CREATES},
    {"thrd_create", CALL_CREATES},
    {"pthread_join", CALL_JOINS},
    {"pthread_tryjoin_np", CALL_JOINS},
    {"pthread_timedjoin_np", CALL_JOINS},
    {"pthread_clockjoin_np", CALL_JOINS},
    {"thrd_join", CALL_JOINS},
    {"sem_post", CALL_POSTS},
    {"new_sem_post", CALL_POSTS},
    {"sem_wait", CALL_TAKES_POST},
    {"new_sem_wait", CALL_TAKES_POST},
    {"sem_timedwait", CALL_TAKES_POST},
    {"sem_clockwait", CALL_TAKES_POST},
    {"pthread_cond_wait", CALL_AWAITS_CONDITION},
    {"pthread_cond_timedwait", CALL_AWAITS_CONDITION},
    {"pthread_cond_clockwait", CALL_AWAITS_CONDITION},
    {"pthread_barrier_wait", CALL_MEETS},
    {"GOMP_barrier", CALL_MEETS},
    {"GOMP_loop_end", CALL_MEETS},
    {"GOMP_sections_end", CALL_MEETS},
    {"kmpc_barrier", CALL_MEETS},
    {"GOMP_parallel", CALL_RUNS_TEAM},
    {"GOMP_parallel_loop_dynamic", CALL_RUNS_TEAM},
    {"GOMP_parallel_loop_guided", CALL_RUNS_TEAM},
    {"GOMP_parallel_loop_runtime", CALL_RUNS_TEAM},
    {"GOMP_parallel_loop_nonmonotonic_dynamic", CALL_RUNS_TEAM},
    {"GOMP_parallel_loop_nonmonotonic_guided", CALL_RUNS_TEAM},
    {"GOMP_parallel_loop_nonmonotonic_runtime", CALL_RUNS_TEAM},
    {"GOMP_parallel_loop_maybe_nonmonotonic_runtime", CALL_RUNS_TEAM},
    {"GOMP_parallel_reductions", CALL_RUNS_TEAM},
    {"GOMP_parallel_sections", CALL_RUNS_TEAM},
    {"kmpc_fork_call", CALL_RUNS_TEAM},
    {"call_tls_dtors", CALL_CLEANS_UP},
    {"libc_thread_freeres", CALL_CLEANS_UP},
};

// A watch ignores entries while it is open.
static Watch inner, outer;

static const void *choose(Watch *watch, Addr address)
{
    if (symbols_function_start(address) != address)
        return NULL;

    const char *name = text_past(symbols_function_name(address)->text, "_");
    for (const ThreadCall *call = calls; call < calls + COUNT_OF(calls); call++) {
        const char *rest = text_after(name, call->name);
        if (rest && (!*rest || *rest == '@'))
            return watch == (call->kind < CALL_RUNS_TEAM ? &inner : &outer) ? call : NULL;
    }
    return NULL;
}

static CallKind kind_of(const WatchedCall *call)
{
    return ((const ThreadCall *)call->choice)->kind;
}

static void on_entry(Watch *watch UNUSED, const WatchedCall *call)
{
    switch (kind_of(call)) {
    case CALL_CREATES:
        threads_begin_creation(call->thread);
        break;
    case CALL_JOINS:
        threads_begin_join(call->thread, call->arguments[0]);
        break;
    case CALL_POSTS:
        threads_signal(call->thread, call->arguments[0]);
        break;
    case CALL_TAKES_POST:
        threads_wait_for_work(call->thread);
        break;
    case CALL_AWAITS_CONDITION:
        threads_wait_for_work(call->thread);
        threads_await_condition(call->thread, call->arguments[1]);
        break;
    case CALL_RUNS_TEAM:
        threads_lead_team(call->thread, true);
        break;
    case CALL_CLEANS_UP:
        threads_finish_work(call->thread);
        break;
    case CALL_MEETS:
        break;
    }
}

static void on_exit(Watch *watch UNUSED, const WatchedCall *call, bool has_returned,
                    uint64_t result)
{
    bool has_succeeded = has_returned && (int)result == 0;
    CallKind kind = kind_of(call);

    if (kind == CALL_CREATES)
        threads_end_creation(call->thread, has_succeeded ? call->arguments[0] : 0);
    else if (kind == CALL_JOINS && has_succeeded)
        threads_end_join(call->thread);
    else if (kind == CALL_TAKES_POST && has_succeeded)
        threads_receive(call->thread, call->arguments[0]);
    else if (kind == CALL_AWAITS_CONDITION)
        threads_await_condition(call->thread, 0);
    else if (kind == CALL_MEETS && has_returned)
        threads_pass_barrier(call->thread);
    else if (kind == CALL_RUNS_TEAM && has_returned)
        threads_lead_team(call->thread, false);
}

void thread_calls_start(void)
{
    inner = outer = (Watch){.choose = choose, .on_entry = on_entry, .on_exit = on_exit};
    watch_add(&inner);
    watch_add(&outer);
}

// Conditions, futures and Rust's parking all end in a futex.
void thread_calls_before_syscall(UInt number, const UWord *arguments)
{
    ThreadId thread = VG_(get_running_tid)();

    threads_let_creator_go_first(thread);
    if (number != __NR_futex)
        return;
    UWord operation = arguments[1] & ~(UWord)(VKI_FUTEX_PRIVATE_FLAG | VKI_FUTEX_CLOCK_REALTIME);
    if (operation == VKI_FUTEX_WAKE)
        threads_wake(thread, arguments[0]);
    else if (operation == VKI_FUTEX_WAIT || operation == VKI_FUTEX_WAIT_BITSET)
        threads_sleep(thread, arguments[0], (uint32_t)arguments[2]);
}
