#include "memcheck-lite/result/system_calls.h"

#include "base/array.h"
#include "memcheck-lite/result/frames.h"
#include "memcheck-lite/state/unwind.h"
#include "plugin/guest.h"
#include "plugin/system.h"
#include "plugin/thread_slots.h"

enum { LAST_STANDARD_DESCRIPTOR = 2, NO_STATUS = -1 };

typedef struct {
    UWord number, arguments[4];
} Call;

static ARRAY(StackId) openings; // By descriptor, or 0. It may have been closed since.
static Call *calls;             // By thread.
static int exit_status = NO_STATUS;

static void note_opening(ThreadId thread, Word descriptor)
{
    if (descriptor <= LAST_STANDARD_DESCRIPTOR)
        return;
    while (openings.count <= (size_t)descriptor)
        ARRAY_PUSH(openings, 0);
    openings.items[descriptor] = unwind_thread(thread);
}

static void note_pair(ThreadId thread, Addr address)
{
    const int *pair = (const int *)address;

    if (!VG_(am_is_valid_for_client)(address, 2 * sizeof *pair, VKI_PROT_READ))
        return;
    note_opening(thread, pair[0]);
    note_opening(thread, pair[1]);
}

static bool returns_descriptor(UWord number, UWord command)
{
    static const UWord openers[] = {
        __NR_openat,    __NR_socket,         __NR_accept,         __NR_accept4,
        __NR_dup,       __NR_dup3,           __NR_eventfd2,       __NR_epoll_create1,
        __NR_signalfd4, __NR_timerfd_create, __NR_inotify_init1,  __NR_memfd_create,
        __NR_mq_open,   __NR_fanotify_init,  __NR_io_uring_setup, __NR_perf_event_open};

    if (number == __NR_fcntl)
        return command == VKI_F_DUPFD || command == VKI_F_DUPFD_CLOEXEC;
    for (size_t i = 0; i < COUNT_OF(openers); i++)
        if (number == openers[i])
            return true;
    return older_call_returns_descriptor(number);
}

void system_calls_before(ThreadId thread, UWord number, const UWord *arguments)
{
    if (number == __NR_exit_group || (number == __NR_exit && thread == 1))
        exit_status = (uint8_t)arguments[0];
    calls[thread] = (Call){number, {arguments[0], arguments[1], arguments[2], arguments[3]}};
}

void system_calls_after(ThreadId thread)
{
    const Call *call = &calls[thread];
    Word result;

    VG_(get_shadow_regs_area)(thread, (UChar *)&result, 0, SYSCALL_RESULT_OFFSET, sizeof result);
    if (result < 0)
        return;
    if (call->number == __NR_pipe2 || older_call_makes_pipe(call->number))
        note_pair(thread, call->arguments[0]);
    else if (call->number == __NR_socketpair)
        note_pair(thread, call->arguments[3]);
    else if (returns_descriptor(call->number, call->arguments[1]))
        note_opening(thread, result);
}

void system_calls_start(void)
{
    calls = thread_table_new(sizeof *calls);
}

void system_calls_enter_fork_child(void)
{
    openings.count = 0;
}

void system_calls_write_exit_status(Json *json)
{
    if (exit_status == NO_STATUS)
        json_text(json, "exit_status", NULL);
    else
        json_number(json, "exit_status", (uint64_t)exit_status);
}

void system_calls_write_open_descriptors(Json *json)
{
    for (size_t number = 0; number < openings.count; number++) {
        if (!openings.items[number] || SYSTEM_CALL(fcntl, number, VKI_F_GETFD) < 0)
            continue;
        json_open(json, NULL, '{');
        json_number(json, "number", number);
        frames_write(json, "stack", unwind_context(openings.items[number]));
        json_close(json, '}');
    }
}
