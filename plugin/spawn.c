#include "plugin/spawn.h"

#include "plugin/core_private.h"
#include "plugin/system.h"

// glibc's frames take a few hundred.
enum { MOST_BYTES = 2000 };

// In memory that the two processes do share.
typedef struct {
    uint8_t *start;
    size_t length;
    uint8_t before[MOST_BYTES], after[MOST_BYTES];
} Frames;

// Those that a clone is lending, which cannot block, and those that this process has borrowed.
static Frames *lent, *borrowed;
static Int borrower;

static Frames *map_shared(void)
{
    int fd = system_open("/dev/zero", VKI_O_RDWR, 0);

    if (fd < 0)
        return NULL;
    SysRes mapping = VG_(am_shared_mmap_file_float_valgrind)(VG_PGROUNDUP(sizeof(Frames)),
                                                             VKI_PROT_READ | VKI_PROT_WRITE, fd, 0);
    VG_(close)(fd);
    return sr_isError(mapping) ? NULL : (Frames *)sr_Res(mapping);
}

static bool is_writable(const uint8_t *start, size_t length)
{
    return VG_(am_is_valid_for_client)((Addr)start, length, VKI_PROT_READ | VKI_PROT_WRITE);
}

void spawn_before_syscall(ThreadId thread, UInt number, const UWord *arguments)
{
    const UWord sharing = VKI_CLONE_VM | VKI_CLONE_VFORK;

    if (number != __NR_clone || (arguments[0] & (sharing | VKI_CLONE_THREAD)) != sharing)
        return;
    uint8_t *sp = (uint8_t *)VG_(get_SP)(thread);
    if (!is_writable(sp, 1) || !(lent = map_shared()))
        return;
    lent->start = sp;
    lent->length = is_writable(sp, MOST_BYTES) ? MOST_BYTES : VG_PGROUNDUP(sp + 1) - (Addr)sp;
    VG_(memcpy)(lent->before, sp, lent->length);
    VG_(memcpy)(lent->after, sp, lent->length);
}

void spawn_after_syscall(SysRes result)
{
    if (!lent)
        return;
    if (!sr_isError(result) && sr_Res(result) == 0) {
        borrowed = lent;
        borrower = VG_(getpid)();
    } else {
        for (size_t i = 0; i < lent->length; i++)
            if (lent->after[i] != lent->before[i])
                lent->start[i] = lent->after[i];
        VG_(am_munmap_valgrind)((Addr)lent, VG_PGROUNDUP(sizeof *lent));
    }
    lent = NULL;
}

bool spawn_borrows_memory(void)
{
    return borrowed && borrower == VG_(getpid)();
}

void spawn_before_end(void)
{
    if (spawn_borrows_memory() && is_writable(borrowed->start, borrowed->length))
        VG_(memcpy)(borrowed->after, borrowed->start, borrowed->length);
}
