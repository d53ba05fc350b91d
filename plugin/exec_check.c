#include "plugin/exec_check.h"

#include "grindkit_config.h"

#include "base/static_data.h"
#include "base/text.h"
#include "plugin/dead_end.h"
#include "plugin/guest.h"
#include "plugin/system.h"

#include <elf.h>

// Linux's limits. Those of arguments are in pages.
enum { LONGEST_FIRST_LINE = 256, MOST_INTERPRETERS = 5, LONGEST_TEXT = 32, LEAST_ROOM = 32 };
enum { MOST_ROOM = 6 << 20, TOO_MANY_LINKS = 40 };

// Of the program that was checked last, if the core cannot load it.
static char load_problem[VKI_PATH_MAX];

size_t exec_text_size(Addr address)
{
    for (Addr next = address;; next++) {
        if ((next == address || VG_IS_PAGE_ALIGNED(next)) &&
            !VG_(am_is_valid_for_client)(next, 1, VKI_PROT_READ))
            return 0;
        if (!*(const char *)next)
            return next - address + 1;
    }
}

// Returns false if the texts of LIST and their pointers take more than *ROOM.
static bool take_room(Addr list, uint64_t *room)
{
    for (; VG_(am_is_valid_for_client)(list, sizeof(Addr), VKI_PROT_READ) && *(const Addr *)list;
         list += sizeof(Addr)) {
        size_t size = exec_text_size(*(const Addr *)list);
        if (size > LONGEST_TEXT * VKI_PAGE_SIZE || size + sizeof(Addr) > *room)
            return false;
        *room -= size + sizeof(Addr);
    }
    return true;
}

static bool fit_on_stack(Addr arguments, Addr environment)
{
    struct vki_rlimit stack = {UINT64_MAX, UINT64_MAX};

    VG_(getrlimit)(VKI_RLIMIT_STACK, &stack);
    uint64_t room = max_u64(min_u64(stack.rlim_cur / 4, MOST_ROOM), LEAST_ROOM * VKI_PAGE_SIZE);
    return take_room(arguments, &room) && take_room(environment, &room);
}

// An exec whose arguments cannot be read must fail. Since Linux 6.8 it opens the file first, and
// so tells of one that is being written or lies on a noexec mount.
static int check_opening(const char *path)
{
    enum { UNREADABLE = 1, EXECUTABLE_BITS = 0111 };
    struct vg_stat status;
    SysRes result = VG_(stat)(path, &status);

    if (sr_isError(result))
        return (int)sr_Err(result);
    if (!VKI_S_ISREG(status.mode) || !(status.mode & EXECUTABLE_BITS))
        return VKI_EACCES;
    long error = -SYSTEM_CALL(execve, (UWord)path, UNREADABLE);
    return error == VKI_ETXTBSY || error == VKI_EACCES ? (int)error : 0;
}

static bool read_at(int fd, uint64_t offset, void *buffer, size_t size)
{
    return SYSTEM_CALL(pread64, (UWord)fd, (UWord)buffer, size, offset) == (long)size;
}

static int check_segments(const char *path, int fd, const Elf64_Ehdr *header)
{
    static char loader[VKI_PATH_MAX];
    Elf64_Phdr segment;
    uint64_t image_size = 0;
    bool covers_plugin = false;
    int error = 0;

    for (size_t i = 0; i < header->e_phnum; i++) {
        if (!read_at(fd, header->e_phoff + i * sizeof segment, &segment, sizeof segment))
            break;
        if (segment.p_type == PT_LOAD) {
            image_size += segment.p_memsz;
            covers_plugin |= SEGMENT_COVERS_PLUGIN(header, &segment);
        } else if (segment.p_type == PT_INTERP && segment.p_filesz < sizeof loader &&
                   read_at(fd, segment.p_offset, loader, segment.p_filesz)) {
            loader[segment.p_filesz] = '\0';
            error = check_opening(loader);
        }
    }
    if (covers_plugin)
        VG_(snprintf)(load_problem, sizeof load_problem, STATIC_DATA_PROBLEM, path,
                      text_grouped(image_size >> 20).text, (unsigned)VALGRIND_LOAD_ADDRESS);
    return error;
}

// LINE follows the "#!", and gets cut.
static const char *interpreter_in(char *line)
{
    char *name = line + VG_(strspn)(line, " \t");

    name[VG_(strcspn)(name, " \t\n")] = '\0';
    return name;
}

// A program for another processor is left alone: an emulator may be registered for it.
static int check_file(const char *path, int depth)
{
    union {
        char text[LONGEST_FIRST_LINE + 1];
        Elf64_Ehdr header;
    } start = {{0}};
    int error = depth > MOST_INTERPRETERS ? TOO_MANY_LINKS : check_opening(path);
    int fd = error ? -1 : system_open(path, VKI_O_RDONLY, 0);

    if (fd < 0)
        return error;
    VG_(read)(fd, start.text, LONGEST_FIRST_LINE);
    if (text_after(start.text, ELFMAG) && start.header.e_ident[EI_CLASS] == ELFCLASS64 &&
        start.header.e_machine == GUEST_ELF_MACHINE)
        error = check_segments(path, fd, &start.header);
    VG_(close)(fd);
    const char *interpreter = text_after(start.text, "#!") ? interpreter_in(start.text + 2) : "";
    return *interpreter ? check_file(interpreter, depth + 1) : error;
}

int exec_check(const char *path, Addr arguments, Addr environment)
{
    struct vg_stat status;

    *load_problem = '\0';
    if (sr_isError(VG_(stat)(path, &status))) // The core says so itself.
        return 0;
    int error = check_file(path, 0);
    return error || fit_on_stack(arguments, environment) ? error : VKI_E2BIG;
}

void exec_check_before_tracing(void)
{
    if (*load_problem)
        dead_end((Obstacle){harmless(load_problem), STATIC_DATA_REMEDY});
}
