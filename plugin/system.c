#include "plugin/system.h"

#include "plugin/core_private.h"

long system_call(UWord number, const UWord arguments[6])
{
    SysRes result = VG_(do_syscall)(number, arguments[0], arguments[1], arguments[2], arguments[3],
                                    arguments[4], arguments[5], 0, 0);
    return sr_isError(result) ? -(long)sr_Err(result) : (long)sr_Res(result);
}

int system_open(const char *path, int flags, int mode)
{
    return (int)SYSTEM_CALL(openat, (UWord)VKI_AT_FDCWD, (UWord)path, (UWord)flags, (UWord)mode);
}

// The program may have made a descriptor that we share non-blocking.
static void wait_until_writable(int fd)
{
    enum { WRITABLE = 4, NO_TIMEOUT = -1 };

    VG_(poll)(&(struct vki_pollfd){.fd = fd, .events = WRITABLE}, 1, NO_TIMEOUT);
}

bool system_is_readable(int fd)
{
    enum { READABLE = 1 };

    return sr_Res(VG_(poll)(&(struct vki_pollfd){.fd = fd, .events = READABLE}, 1, 0)) != 0;
}

int system_write_all(int fd, const char *bytes, size_t length)
{
    while (length) {
        long written = SYSTEM_CALL(write, (UWord)fd, (UWord)bytes, length);
        if (written == -VKI_EAGAIN)
            wait_until_writable(fd);
        if (written == -VKI_EAGAIN || written == -VKI_EINTR)
            continue;
        if (written <= 0)
            return written ? (int)written : -VKI_EIO;
        bytes += written;
        length -= (size_t)written;
    }
    return 0;
}

uint64_t system_nanoseconds(int clock)
{
    enum { SECOND = 1000000000 };
    struct vki_timespec time = {0};

    SYSTEM_CALL(clock_gettime, (UWord)clock, (UWord)&time);
    return (uint64_t)(time.tv_sec * SECOND + time.tv_nsec);
}

const char *system_error_text(int error)
{
    // Linux's numbers: Valgrind's headers lack some of the names.
    static const char *const texts[] = {
        [1] = "Operation not permitted", [2] = "No such file or directory",
        [5] = "Input/output error",      [6] = "No such device or address",
        [9] = "Bad file descriptor",     [12] = "Cannot allocate memory",
        [13] = "Permission denied",      [16] = "Device or resource busy",
        [20] = "Not a directory",        [21] = "Is a directory",
        [24] = "Too many open files",    [26] = "Text file busy",
        [27] = "File too large",         [28] = "No space left on device",
        [30] = "Read-only file system",  [32] = "Broken pipe",
        [36] = "File name too long",     [40] = "Too many levels of symbolic links",
        [122] = "Disk quota exceeded",
    };
    static char numbered[32];

    if ((size_t)error < COUNT_OF(texts) && texts[error])
        return texts[error];
    VG_(sprintf)(numbered, "Error %d", error);
    return numbered;
}

void system_prefer_huge_pages(void *start, size_t size)
{
    enum { HUGE_PAGE = 2 << 20, ADVICE = 14 };
    Addr first = align_up((Addr)start + HUGE_PAGE, HUGE_PAGE), end = (Addr)start + size;

    if (first < end)
        SYSTEM_CALL(madvise, first, VG_PGROUNDDN(end - first), ADVICE);
}

// The kernel would round the length up.
bool system_discard_pages(Addr start, size_t length)
{
    enum { ADVICE = 4 };

    return VG_IS_PAGE_ALIGNED(length) && SYSTEM_CALL(madvise, start, length, ADVICE) == 0;
}
