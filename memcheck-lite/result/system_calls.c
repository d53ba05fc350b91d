#include "memcheck-lite/result/system_calls.h"

#include "base/array.h"
#include "memcheck-lite/result/frames.h"
#include "memcheck-lite/state/unwind.h"
#include "plugin/guest.h"
#include "plugin/system.h"

enum { LAST_STANDARD_DESCRIPTOR = 2, NO_STATUS = -1 };

typedef struct {
    bool is_known;
    StackId stack;
} Opening;

typedef struct {
    UWord number;
    UWord first_argument; // The result may take its register.
} Call;

static ARRAY(Opening) openings; // By descriptor. It may have been closed since.
static Call *calls;             // By thread.
static int exit_status = NO_STATUS;

static UWord read_register(ThreadId thread, PtrdiffT offset)
{
    UWord value;

    VG_(get_shadow_regs_area)(thread, (UChar *)&value, 0, offset, sizeof value);
    return value;
}

static void note_opening(ThreadId thread, Word descriptor)
{
    if (descriptor <= LAST_STANDARD_DESCRIPTOR)
        return;
    while (openings.count <= (size_t)descriptor)
        ARRAY_PUSH(openings, (Opening){0});
    openings.items[descriptor] = (Opening){true, unwind_thread(thread)};
}

static void note_pair(ThreadId thread, Addr address)
{
    const int *pair = (const int *)address;

    if (!VG_(am_is_valid_for_client)(address, 2 * sizeof *pair, VKI_PROT_READ))
        return;
    note_opening(thread, pair[0]);
    note_opening(thread, pair[1]);
}

static bool returns_descriptor(ThreadId thread, UWord number)
{
    static const UWord openers[] = {
        __NR_openat,    __NR_socket,         __NR_accept,         __NR_accept4,
        __NR_dup,       __NR_dup3,           __NR_eventfd2,       __NR_epoll_create1,
        __NR_signalfd4, __NR_timerfd_create, __NR_inotify_init1,  __NR_memfd_create,
        __NR_mq_open,   __NR_fanotify_init,  __NR_io_uring_setup, __NR_perf_event_open};

    if (number == __NR_fcntl) {
        UWord command = read_register(thread, SYSCALL_ARGUMENT_2_OFFSET);
        return command == VKI_F_DUPFD || command == VKI_F_DUPFD_CLOEXEC;
    }
    for (size_t i = 0; i < COUNT_OF(openers); i++)
        if (number == openers[i])
            return true;
    return older_call_returns_descriptor(number);
}

void system_calls_before_read(ThreadId thread, PtrdiffT offset)
{
    if (offset != SYSCALL_NUMBER_OFFSET)
        return;
    Call call = {read_register(thread, offset), read_register(thread, SYSCALL_ARGUMENT_1_OFFSET)};
    if (call.number == __NR_exit_group || (call.number == __NR_exit && thread == 1))
        exit_status = (uint8_t)call.first_argument;
    calls[thread] = call;
}

void system_calls_after_write(ThreadId thread, PtrdiffT offset)
{
    if (offset != SYSCALL_RESULT_OFFSET)
        return;
    UWord number = calls[thread].number;
    Word result = (Word)read_register(thread, offset);
    if (result < 0)
        return;
    if (number == __NR_pipe2 || older_call_makes_pipe(number))
        note_pair(thread, calls[thread].first_argument);
    else if (number == __NR_socketpair)
        note_pair(thread, read_register(thread, SYSCALL_ARGUMENT_4_OFFSET));
    else if (returns_descriptor(thread, number))
        note_opening(thread, result);

    // The core announces no number for some calls, such as the return from a signal.
    calls[thread].number = __NR_getpid;
}

void system_calls_start(void)
{
    calls = host_alloc(VG_N_THREADS * sizeof *calls);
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
        if (!openings.items[number].is_known || SYSTEM_CALL(fcntl, number, VKI_F_GETFD) < 0)
            continue;
        json_open(json, NULL, '{');
        json_number(json, "number", number);
        frames_write(json, "stack", unwind_context(openings.items[number].stack));
        json_close(json, '}');
    }
}
