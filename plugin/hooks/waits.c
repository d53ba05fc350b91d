#include "plugin/waits.h"

#include "plugin/hooks/hook.h"
#include "plugin/system.h"
#include "plugin/thread_slots.h"

// Valgrind 3.19 lacks this number.
enum { EPOLL_PWAIT2 = 441 };

enum { MILLISECOND = 1000000, SECOND = 1000000000, CENTURY_IN_DAYS = 36500, DAY = 86400 };

// The argument that a thread's wait goes on without, and the shorter limit that stands in for it.
typedef struct {
    ULong *place; // NULL if the registers are the program's.
    ULong original;
    struct vki_timespec remaining;
} Loan;

static Loan *loans;

void waits_start(void)
{
    loans = thread_table_new(sizeof *loans);
}

void waits_restore_registers(ThreadId thread)
{
    Loan *loan = &loans[thread];

    if (loan->place)
        *loan->place = loan->original;
    loan->place = NULL;
}

static ULong *register_at(VexGuestArchState *state, size_t offset)
{
    return (ULong *)((char *)state + offset);
}

static bool counts_milliseconds(Word number)
{
    return number == __NR_epoll_pwait || older_call_is_epoll_wait((UWord)number);
}

// The register with the time limit, or NULL if the kernel resumes this call by itself.
static ULong *limit_of(Word number, VexGuestArchState *state)
{
    if (counts_milliseconds(number) || number == EPOLL_PWAIT2 || number == __NR_semtimedop)
        return register_at(state, SYSCALL_ARGUMENT_4_OFFSET);
    return number == __NR_rt_sigtimedwait ? register_at(state, SYSCALL_ARGUMENT_3_OFFSET) : NULL;
}

static Long now(void)
{
    return (Long)system_nanoseconds(VKI_CLOCK_MONOTONIC);
}

// Leaves a wait without a limit as it is. The kernel has read the program's limit, so we can.
static void shorten(Word number, ULong *limit, Long elapsed)
{
    Loan *loan = &loans[VG_(lwpid_to_vgtid)(VG_(gettid)())];

    if (!loan->place)
        *loan = (Loan){.place = limit, .original = *limit};
    const struct vki_timespec *asked = (const struct vki_timespec *)loan->original;
    if (counts_milliseconds(number)) {
        Long left = (Int)loan->original - elapsed / MILLISECOND;
        if ((Int)loan->original >= 0)
            *limit = left > 0 ? (ULong)left : 0;
    } else if (asked && asked->tv_sec < (Long)CENTURY_IN_DAYS * DAY) {
        Long left = asked->tv_sec * SECOND + asked->tv_nsec - elapsed;
        left = left > 0 ? left : 0;
        loan->remaining = (struct vki_timespec){left / SECOND, left % SECOND};
        *limit = (ULong)&loan->remaining;
    }
}

// Runs without the core's lock. A signal for the program never returns here, since the core's
// handler jumps to the scheduler. So an EINTR that does return comes from a stop.
HOOK(UWord, vgModuleLocal_do_syscall_for_client_WRK, Word number, VexGuestArchState *state,
     const void *mask, void *saved_mask, Word size)
{
    ULong *limit = limit_of(number, state);
    ULong *result = register_at(state, SYSCALL_RESULT_OFFSET);
    ULong overwritten = *result; // The call's number or its first argument.
    Long start = limit ? now() : 0;

    for (;;) {
        UWord failure =
            __real_vgModuleLocal_do_syscall_for_client_WRK(number, state, mask, saved_mask, size);
        if (failure || (Long)*result != -VKI_EINTR || (!limit && number != __NR_semop))
            return failure;
        *result = overwritten;
        if (limit)
            shorten(number, limit, now() - start);
    }
}
