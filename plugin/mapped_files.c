#include "plugin/mapped_files.h"

#include "plugin/core_private.h"
#include "plugin/system.h"

// INODE is 0 for any file.
static Bytes map_descriptor(int fd, uint64_t inode)
{
    struct vg_stat status;

    if (VG_(fstat)(fd, &status) != 0 || !VKI_S_ISREG(status.mode) || !status.size ||
        (inode && status.ino != inode))
        return (Bytes){0};
    SysRes start = VG_(am_mmap_file_float_valgrind)((SizeT)status.size, VKI_PROT_READ, fd, 0);
    return sr_isError(start) ? (Bytes){0}
                             : (Bytes){(const uint8_t *)sr_Res(start), (size_t)status.size};
}

static Bytes map_path(const char *path, uint64_t inode)
{
    int fd = system_open(path, VKI_O_RDONLY | VKI_O_NONBLOCK, 0);

    if (fd < 0)
        return (Bytes){0};
    Bytes file = map_descriptor(fd, inode);
    VG_(close)(fd);
    return file;
}

Bytes mapped_file_named(const char *path)
{
    return map_path(path, 0);
}

// The core holds the program's own file open.
Bytes mapped_file_of(const NSegment *segment)
{
    const char *path = VG_(am_get_filename)(segment);
    uint64_t inode = segment->ino; // Mapping may move the segments.

    if (!path)
        return (Bytes){0};
    Bytes file = map_path(path, inode);
    return file.size ? file : map_descriptor(VG_(cl_exec_fd), inode);
}

void mapped_file_release(Bytes file)
{
    if (file.size)
        VG_(am_munmap_valgrind)((Addr)file.start, VG_PGROUNDUP(file.size));
}
