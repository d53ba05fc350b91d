#include "cli/gate/run/conflicts.h"

#include <ctype.h>
#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/gate/run/known_programs.h"
#include "cli/support/files.h"

// The kernel grants no privileges to a process that has an unprivileged tracer.
static bool gains_privileges(int fd, const struct stat *status)
{
    return geteuid() != 0 && ((status->st_mode & S_ISUID && status->st_uid != geteuid()) ||
                              (status->st_mode & S_ISGID && status->st_gid != getegid()) ||
                              fgetxattr(fd, "security.capability", NULL, 0) > 0);
}

// LeakSanitizer stops the program's threads with ptrace, and will not start under Valgrind.
static Conflict conflict_in_names(const char *names, size_t size)
{
    static const char *const sanitizers[] = {"libasan.so", "liblsan.so", "__asan_init",
                                             "__lsan_init"};

    for (size_t i = 0; i < COUNT_OF(sanitizers); i++)
        if (memmem(names, size, sanitizers[i], strlen(sanitizers[i])))
            return CONFLICT_WITH_BOTH;
    for (const char *next = names;
         (next = memmem(next, size - (size_t)(next - names), "ptrace", sizeof "ptrace")); next++)
        if (next == names || !isalpha((unsigned char)next[-1]))
            return CONFLICT_WITH_TRACER;
    return CONFLICT_NONE;
}

static Conflict conflict_in_symbols(int fd, size_t size)
{
    const char *file = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
    Conflict worst = CONFLICT_NONE;
    Elf64_Ehdr header = {0};
    Elf64_Shdr section;

    if (file == MAP_FAILED)
        return worst;
    memcpy(&header, file, min_u64(size, sizeof header));
    for (size_t i = 0; i < header.e_shnum; i++)
        if (pread(fd, &section, sizeof section, (off_t)(header.e_shoff + i * sizeof section)) ==
                sizeof section &&
            section.sh_type == SHT_STRTAB && section.sh_offset <= size &&
            section.sh_size <= size - section.sh_offset)
            worst = max_u64(worst, conflict_in_names(file + section.sh_offset, section.sh_size));
    munmap((void *)file, size);
    return worst;
}

Conflict conflict_of(const Executable *executable)
{
    int fd = open(executable->binary, O_RDONLY | O_CLOEXEC);
    Conflict conflict;
    struct stat status;

    if (fd < 0)
        return CONFLICT_NONE;
    if (fstat(fd, &status) != 0 || !executable->is_supported)
        conflict = CONFLICT_NONE;
    else if (gains_privileges(fd, &status))
        conflict = CONFLICT_OF_PRIVILEGES;
    else if (is_known_as(executable->binary, KNOWN_DEBUGGER))
        conflict = CONFLICT_WITH_BOTH;
    else
        conflict = conflict_in_symbols(fd, (size_t)status.st_size);
    close(fd);
    return conflict;
}
