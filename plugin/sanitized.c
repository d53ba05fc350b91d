// The runtime gives itself away by the first file that it opens. So no file is searched as it is
// loaded, and it makes no difference whether the runtime is static, shared or opened later.
#include "plugin/sanitized.h"

#include "base/sanitizers.h"
#include "base/text.h"
#include "plugin/dead_end.h"

static Addr path_to_open(UInt number, const UWord *arguments)
{
#ifdef __NR_open
    if (number == __NR_open)
        return arguments[0];
#endif
    return number == __NR_openat ? arguments[1] : 0;
}

// A mapping may reach past the end of its file, where a read would fault.
static const Sanitizer *sanitizer_in_segment(const NSegment *segment, Long file_size)
{
    if (!segment->hasR || segment->hasW || segment->offset >= file_size)
        return NULL;
    return sanitizer_in((const char *)segment->start,
                        min_u64(segment->end + 1 - segment->start, file_size - segment->offset));
}

static const Sanitizer *sanitizer_in_object(NSegment code, const char *path)
{
    const Sanitizer *found = NULL;
    struct vg_stat status;
    Int count;

    if (sr_isError(VG_(stat)(path, &status)) || status.ino != code.ino)
        return NULL;
    Addr *starts = VG_(get_segment_starts)(SkFileC, &count);
    for (Int i = 0; i < count && !found; i++) {
        const NSegment *segment = VG_(am_find_nsegment)(starts[i]);
        if (segment->dev == code.dev && segment->ino == code.ino)
            found = sanitizer_in_segment(segment, status.size);
    }
    VG_(free)(starts);
    return found;
}

static void check_caller(ThreadId thread)
{
    static ULong last_checked; // An inode, which is mostly the C library's.
    const NSegment *code = VG_(am_find_nsegment)(VG_(get_IP)(thread));
    const char *name = code ? VG_(am_get_filename)(code) : NULL;

    if (!name || code->ino == last_checked)
        return;
    last_checked = code->ino;

    const Sanitizer *sanitizer = sanitizer_in_object(*code, name);
    if (!sanitizer)
        return;
    static char problem[VKI_PATH_MAX], remedy[sizeof SANITIZER_REMEDY + 16];
    VG_(snprintf)(problem, sizeof problem, SANITIZER_PROBLEM, name, sanitizer->name);
    VG_(snprintf)(remedy, sizeof remedy, SANITIZER_REMEDY, sanitizer->option);
    dead_end((Obstacle){harmless(problem), remedy});
}

void sanitized_before_syscall(ThreadId thread, UInt number, const UWord *arguments)
{
    Addr path = path_to_open(number, arguments);
    const NSegment *segment = path ? VG_(am_find_nsegment)(path) : NULL;

    // The runtime's path is a constant. Any other may be a bad pointer, which the core will find.
    if (segment && segment->kind == SkFileC && segment->hasR && !segment->hasW &&
        segment->end - path >= sizeof SANITIZER_FIRST_FILE - 1 &&
        text_equals((const char *)path, SANITIZER_FIRST_FILE))
        check_caller(thread);
}
