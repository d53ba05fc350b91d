#include "cachesim/explain/allocations.h"

#include "base/suffixes.h"
#include "base/text.h"
#include "cachesim/explain/call_sites.h"
#include "cachesim/explain/threads.h"
#include "plugin/simulation/trace.h"
#include "plugin/symbols.h"
#include "plugin/thread_slots.h"
#include "plugin/watch.h"
#include "simulator/heap_map.h"

// Each field names an argument, from 1; zero is none.
typedef struct {
    const char *pattern;
    uint8_t size, count; // Of the new block; their product.
    uint8_t freed;
    uint8_t destination; // Where the address goes, if it is not the result.
} Allocator;

// The placement forms of new and delete own no memory, and must not match.
static const Allocator allocators[] = {
    {"malloc", .size = 1},
    {"valloc", .size = 1},
    {"pvalloc", .size = 1},
    {"calloc", .count = 1, .size = 2},
    {"memalign", .size = 2},
    {"aligned_alloc", .size = 2},
    {"posix_memalign", .destination = 1, .size = 3},
    {"realloc", .freed = 1, .size = 2},
    {"reallocarray", .freed = 1, .count = 2, .size = 3},
    {"free", .freed = 1},
    {"cfree", .freed = 1},
    {"operator new*(unsigned long)", .size = 1},
    {"operator new*(unsigned long, std::*)", .size = 1},
    {"operator delete*(void*, void*)", .freed = 0},
    {"operator delete*", .freed = 1},
};

static HeapMap heap;
static HeapBlock last_block;
static ARRAY(const Data *) sites; // By HeapSite.
static Map site_numbers;
static HeapSite *pending_sites; // By thread: that of the call in progress.

const Data *allocations_find(Addr address)
{
    return sites.items[heap_map_find(&heap, address)];
}

// Finding a large block takes long, and its lines come one after another.
static HeapBlock block_at(Addr address)
{
    if (address - last_block.start >= last_block.size)
        last_block = heap_map_block(&heap, address);
    return last_block;
}

Addr allocations_find_start(Addr address)
{
    return block_at(address).start;
}

static HeapSite number_of(const Data *site)
{
    uintptr_t number = (uintptr_t)map_get(&site_numbers, (uintptr_t)site, 0);

    if (number)
        return (HeapSite)number;
    if (sites.count > HEAP_LAST_SITE)
        return HEAP_LAST_SITE;
    number = sites.count;
    ARRAY_PUSH(sites, number < HEAP_LAST_SITE ? site : data_named("heap", "further sites"));
    map_put(&site_numbers, (uintptr_t)site, 0, (void *)number);
    return (HeapSite)number;
}

static bool is_allocator(const char *function, const Allocator *allocator)
{
    const char *suffix = suffix_find(function, SUFFIX_CLONE | SUFFIX_PART | SUFFIX_VERSION);
    char *stem = text_copy(function, suffix ? (size_t)(suffix - function) : text_length(function));
    bool matches = VG_(string_match)(allocator->pattern, stem);

    host_free(stem);
    return matches;
}

static const void *choose(Watch *watch UNUSED, Addr address)
{
    if (symbols_function_start(address) != address)
        return NULL;

    const char *function = symbols_function_name(address)->text;
    for (const Allocator *allocator = allocators; allocator < allocators + COUNT_OF(allocators);
         allocator++)
        if (is_allocator(function, allocator))
            return allocator->size || allocator->freed ? allocator : NULL;
    return NULL;
}

static uint64_t argument(const WatchedCall *call, uint8_t number, uint64_t otherwise)
{
    return number ? call->arguments[number - 1] : otherwise;
}

// Accesses that are still in the trace must meet the heap as it was.
static void forget_block(Addr start)
{
    if (!start)
        return;
    trace_drain();
    if (threads_sharing() && block_at(start).start == start)
        sharing_release(threads_sharing(), start, last_block.size);
    heap_map_remove(&heap, start);
    last_block = (HeapBlock){0};
}

// A plain free takes effect here: once it is under way, another thread may be given the block.
static void on_entry(Watch *watch UNUSED, const WatchedCall *call)
{
    const Allocator *allocator = call->choice;

    threads_enter_allocator(call->thread);
    if (allocator->size)
        pending_sites[call->thread] = number_of(call_sites_current(call));
    else
        forget_block(argument(call, allocator->freed, 0));
}

static Addr new_block(const WatchedCall *call, uint64_t result)
{
    const Allocator *allocator = call->choice;
    Addr destination = argument(call, allocator->destination, 0);

    if (!allocator->destination)
        return result;
    bool is_stored =
        (int)result == 0 && VG_(am_is_valid_for_client)(destination, sizeof(Addr), VKI_PROT_READ);
    return is_stored ? *(const Addr *)destination : 0;
}

static void on_exit(Watch *watch UNUSED, const WatchedCall *call, bool has_returned,
                    uint64_t result)
{
    enum { SMALL_SIZE = 1 << 16 };
    const Allocator *allocator = call->choice;

    threads_leave_allocator(call->thread);
    if (!allocator->size || !has_returned)
        return;
    uint64_t size = argument(call, allocator->size, 0) * argument(call, allocator->count, 1);
    Addr start = new_block(call, result);
    if (start || !size)
        forget_block(argument(call, allocator->freed, 0));

    // A function of the program's may have an allocator's name and other arguments.
    if (!start || (size > SMALL_SIZE && !VG_(am_is_valid_for_client)(start, size, VKI_PROT_NONE)))
        return;
    trace_drain();
    heap_map_add(&heap, start, size, pending_sites[call->thread]);
    last_block = (HeapBlock){0};
    threads_allocate(call->thread, start, size);
}

void allocations_start(void)
{
    static Watch watch = {.choose = choose, .on_entry = on_entry, .on_exit = on_exit};

    ARRAY_PUSH(sites, NULL);
    pending_sites = thread_table_new(sizeof *pending_sites);
    watch_add(&watch);
}
