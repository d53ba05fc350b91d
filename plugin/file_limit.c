#include "plugin/file_limit.h"

#include "plugin/core_private.h"

enum { DESCRIPTORS_OF_THE_CORE = 12 };

// 0 until the first call about the limit.
static Int cores_limit;

static Int hard_limit;

// The call that the core is serving. It cannot block.
static struct {
    bool is_running;
    struct vki_rlimit *old;
} call;

static void begin_call(const struct vki_rlimit *wanted, struct vki_rlimit *old)
{
    if (!cores_limit)
        cores_limit = hard_limit = VG_(fd_hard_limit);
    call.is_running = true;
    call.old = old;
    bool lowers = wanted &&
                  VG_(am_is_valid_for_client)((Addr)wanted, sizeof *wanted, VKI_PROT_READ) &&
                  wanted->rlim_max < (UWord)hard_limit;
    VG_(fd_hard_limit) = lowers ? (Int)wanted->rlim_max : hard_limit;
}

void file_limit_before_syscall(UInt number, const UWord *arguments)
{
    if (number == __NR_setrlimit && (Int)arguments[0] == VKI_RLIMIT_NOFILE)
        begin_call((const struct vki_rlimit *)arguments[1], NULL);
    else if (number == __NR_getrlimit && (Int)arguments[0] == VKI_RLIMIT_NOFILE)
        begin_call(NULL, (struct vki_rlimit *)arguments[1]);
    else if (number == __NR_prlimit64 && (Int)arguments[1] == VKI_RLIMIT_NOFILE &&
             (!(Int)arguments[0] || (Int)arguments[0] == VG_(getpid)()))
        begin_call((const struct vki_rlimit *)arguments[2], (struct vki_rlimit *)arguments[3]);
}

void file_limit_after_syscall(SysRes result)
{
    if (!call.is_running)
        return;
    call.is_running = false;
    if (!sr_isError(result)) {
        if (call.old)
            call.old->rlim_max = (UWord)hard_limit;
        hard_limit = VG_(fd_hard_limit);
    }
    VG_(fd_hard_limit) = cores_limit;
}

// A new core takes its descriptors from between the two limits, if there is room.
void file_limit_pass_on(bool is_traced)
{
    struct vki_rlimit limit;

    if (!cores_limit || VG_(fd_soft_limit) == cores_limit ||
        VG_(getrlimit)(VKI_RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = (UWord)VG_(fd_soft_limit);
    if (hard_limit < cores_limit)
        limit.rlim_max = (UWord)hard_limit + (is_traced ? DESCRIPTORS_OF_THE_CORE : 0);
    VG_(setrlimit)(VKI_RLIMIT_NOFILE, &limit);
}
