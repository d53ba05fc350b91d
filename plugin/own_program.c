#include "plugin/own_program.h"

#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/system.h"

#include <elf.h>

enum { MOST_LINKS = 40, LONGEST_SUFFIX = 32 };

typedef char Path[VKI_PATH_MAX + LONGEST_SUFFIX];

static bool is_named_by_descriptor;

static bool are_same_file(const char *first, const char *second)
{
    struct vg_stat a, b;

    return !sr_isError(VG_(stat)(first, &a)) && !sr_isError(VG_(stat)(second, &b)) &&
           a.dev == b.dev && a.ino == b.ino;
}

static bool read_link(const char *link, Path target)
{
    SSizeT length = VG_(readlink)(link, target, VKI_PATH_MAX - 1);

    if (length > 0)
        target[length] = '\0';
    return length > 0;
}

static char *last_name(char *path)
{
    char *slash = VG_(strrchr)(path, '/');

    return slash ? slash + 1 : path;
}

// Follows the symbolic links at the end of PATH until one is named "exe" and names the tool itself.
static bool reach_exe_link(Path path)
{
    static Path target, tool;

    if (!read_link("/proc/self/exe", tool))
        return false;
    for (int links = 0; links < MOST_LINKS && read_link(path, target); links++) {
        if (text_equals(last_name(path), "exe") && text_equals(target, tool))
            return true;
        char *end = *target == '/' ? path : last_name(path);
        if ((size_t)(end - path) + text_length(target) >= VKI_PATH_MAX)
            return false;
        VG_(strcpy)(end, target);
    }
    return false;
}

static bool is_script(const char *path)
{
    char start[sizeof "#!"] = "";
    int fd = system_open(path, VKI_O_RDONLY, 0);

    if (fd >= 0) {
        VG_(read)(fd, start, sizeof start - 1);
        VG_(close)(fd);
    }
    return text_equals(start, "#!");
}

static const char *interpreter(void)
{
    for (const UWord *entry = VG_(client_auxv); *entry != AT_NULL; entry += 2) {
        const NSegment *code = *entry == AT_ENTRY ? VG_(am_find_nsegment)(entry[1]) : NULL;
        if (code)
            return VG_(am_get_filename)(code);
    }
    return NULL;
}

// Each core keeps its program open, and relatives do so under the same number.
const char *own_program_behind(const char *path)
{
    static Path link, own_link, program;

    is_named_by_descriptor = false;
    if (text_length(path) >= VKI_PATH_MAX || !are_same_file(path, "/proc/self/exe") ||
        !reach_exe_link(VG_(strcpy)(link, path)))
        return NULL;
    VG_(sprintf)(last_name(link), "fd/%d", VG_(cl_exec_fd));
    VG_(sprintf)(own_link, "/proc/self/fd/%d", VG_(cl_exec_fd));
    bool is_own = are_same_file(link, own_link);
    if (is_script(link))
        return is_own ? interpreter() : NULL;
    if (read_link(link, program) && are_same_file(link, program))
        return program;
    is_named_by_descriptor = is_own;
    return is_own ? own_link : NULL;
}

void own_program_pass_on(void)
{
    if (is_named_by_descriptor)
        SYSTEM_CALL(fcntl, (UWord)VG_(cl_exec_fd), VKI_F_SETFD, 0);
}
