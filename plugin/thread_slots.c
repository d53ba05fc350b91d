#include "plugin/thread_slots.h"

#include "base/array.h"
#include "plugin/core_private.h"
#include "plugin/dead_end.h"
#include "plugin/system.h"

// With guard pages, the core runs out of mappings a little earlier.
enum { DEFAULT_MOST_SLOTS = 8192, CORES_DEFAULT = 500 };

// That of no thread, and that of the first.
enum { FIRST_SLOT_COUNT = 2 };

typedef struct {
    char *rows;
    size_t row_size;
} Table;

static ARRAY(Table) tables;
static UInt slot_count = FIRST_SLOT_COUNT;
static bool must_move_syscalls;

UInt thread_slots_most(void)
{
    return VG_(clo_max_threads);
}

// The core reads --max-threads before it starts the tool.
void thread_slots_raise_default(void)
{
    if (VG_N_THREADS == CORES_DEFAULT)
        VG_N_THREADS = VG_(clo_max_threads) = DEFAULT_MOST_SLOTS;
}

void thread_slots_start(void)
{
    VG_N_THREADS = (UInt)min_u64(slot_count, thread_slots_most());
}

void *thread_table_new(size_t row_size)
{
    Table table = {host_resize(NULL, max_u64(thread_slots_most(), slot_count) * row_size),
                   row_size};

    ARRAY_PUSH(tables, table);
    return VG_(memset)(table.rows, 0, slot_count * row_size);
}

// The core fills a thread's own stack, of a megabyte, with a pattern. It checks only the lowest
// page.
static void thin_out_stack(ThreadId thread)
{
    Addr top = vgModuleLocal_allocstack(thread);
    Addr start = VG_PGROUNDUP(top - VG_(clo_valgrind_stacksize)) + 2 * VKI_PAGE_SIZE;

    if (top && start < VG_PGROUNDDN(top))
        system_discard_pages(start, VG_PGROUNDDN(top) - start);
}

// The record of no thread is one that is empty. A record starts with its ThreadId.
static void add_slot(void)
{
    char *empty = VG_(get_ThreadState)(VG_INVALID_THREADID);
    size_t size = (size_t)((char *)VG_(get_ThreadState)(1) - empty);
    ThreadId thread = slot_count++;

    *(ThreadId *)VG_(memcpy)(empty + thread * size, empty, size) = thread;
    VG_N_THREADS = slot_count;
    ARRAY_FOR_EACH (table, tables)
        VG_(memset)(table->rows + thread * table->row_size, 0, table->row_size);
    if (thread == FIRST_SLOT_COUNT)
        must_move_syscalls = true;
    else
        VG_(clear_syscallInfo)(thread);
    thin_out_stack(thread);
}

void thread_slots_make_room(void)
{
    static char problem[100];

    for (ThreadId thread = slot_count; --thread;)
        if (!VG_(is_valid_tid)(thread))
            return;
    if (slot_count < thread_slots_most()) {
        add_slot();
        return;
    }
    VG_(sprintf)(problem, "the program starts more than %'u threads at once", slot_count - 1);
    dead_end((Obstacle){problem, "Have it run fewer, or raise --max-threads."});
}

// The core made its records of system calls for the first slots. They can move only while none is
// in use: the first clone has ended, and its thread has yet to run. The core writes to the old
// record once more, so that is not freed.
void thread_slots_after_syscall(void)
{
    if (!must_move_syscalls)
        return;
    must_move_syscalls = false;
    size_t record_size = VG_(arena_malloc_usable_size)(CORE_ARENA, syscallInfo) / FIRST_SLOT_COUNT;
    syscallInfo = host_resize(NULL, thread_slots_most() * record_size);
    for (ThreadId thread = 0; thread < slot_count; thread++)
        VG_(clear_syscallInfo)(thread);
}
