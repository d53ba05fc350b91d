#include "memcheck-lite/result/system_calls.h"

#include "base/array.h"
#include "memcheck-lite/result/frames.h"
#include "memcheck-lite/unwind.h"
#include "plugin/system.h"

#define REGISTER(name) ((PtrdiffT)offsetof(VexGuestArchState, guest_##name))

enum { LAST_STANDARD_DESCRIPTOR = 2, NO_STATUS = -1 };

typedef struct {
    bool is_known;
    StackId stack;
} Opening;

static ARRAY(Opening) openings; // By descriptor. It may have been closed since.
static UWord *call_numbers;     // By thread.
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

static void note_pair(ThreadId thread, PtrdiffT argument)
{
    const int *pair = (const int *)read_register(thread, argument);

    if (!VG_(am_is_valid_for_client)((Addr)pair, 2 * sizeof *pair, VKI_PROT_READ))
        return;
    note_opening(thread, pair[0]);
    note_opening(thread, pair[1]);
}

static bool returns_descriptor(ThreadId thread, UWord number)
{
    static const UWord openers[] = {__NR_open,
                                    __NR_openat,
                                    __NR_creat,
                                    __NR_socket,
                                    __NR_accept,
                                    __NR_accept4,
                                    __NR_dup,
                                    __NR_dup2,
                                    __NR_dup3,
                                    __NR_eventfd,
                                    __NR_eventfd2,
                                    __NR_epoll_create,
                                    __NR_epoll_create1,
                                    __NR_signalfd,
                                    __NR_signalfd4,
                                    __NR_timerfd_create,
                                    __NR_inotify_init,
                                    __NR_inotify_init1,
                                    __NR_memfd_create,
                                    __NR_mq_open,
                                    __NR_fanotify_init,
                                    __NR_io_uring_setup,
                                    __NR_perf_event_open};

    if (number == __NR_fcntl) {
        UWord command = read_register(thread, REGISTER(RSI));
        return command == VKI_F_DUPFD || command == VKI_F_DUPFD_CLOEXEC;
    }
    for (size_t i = 0; i < COUNT_OF(openers); i++)
        if (number == openers[i])
            return true;
    return false;
}

// The core reads a call's number from RAX, and writes its result there.
void system_calls_before_read(ThreadId thread, PtrdiffT offset)
{
    if (offset != REGISTER(RAX))
        return;
    UWord number = call_numbers[thread] = read_register(thread, offset);
    if (number == __NR_exit_group || (number == __NR_exit && thread == 1))
        exit_status = (uint8_t)read_register(thread, REGISTER(RDI));
}

void system_calls_after_write(ThreadId thread, PtrdiffT offset)
{
    if (offset != REGISTER(RAX))
        return;
    UWord number = call_numbers[thread];
    Word result = (Word)read_register(thread, offset);
    if (result < 0)
        return;
    if (number == __NR_pipe || number == __NR_pipe2)
        note_pair(thread, REGISTER(RDI));
    else if (number == __NR_socketpair)
        note_pair(thread, REGISTER(R10));
    else if (returns_descriptor(thread, number))
        note_opening(thread, result);

    // The core announces no number for some calls, such as the return from a signal.
    call_numbers[thread] = __NR_getpid;
}

void system_calls_start(void)
{
    call_numbers = host_alloc(VG_N_THREADS * sizeof *call_numbers);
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
