#include "memcheck-lite/state/memory.h"

#include "memcheck-lite/state/direct_shadow.h"
#include "memcheck-lite/state/foreign.h"
#include "memcheck-lite/state/guards.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"
#include "plugin/core_private.h"
#include "plugin/refusals.h"
#include "plugin/system.h"

enum {
    DEFAULT_REDZONE = 16,
    READ_WRITE = VKI_PROT_READ | VKI_PROT_WRITE,

    // From this level on the core objects to mappings that it did not make.
    SANITY_COMPARES_MAPPINGS = 3,
};

Shadow shadow;
Heap heap;

// For each run of 64 pages, a bit for those that were probed since the program last ran.
static Map readable_pages;

void memory_start(void)
{
    uint64_t redzone = VG_(clo_redzone_size) > 0 ? (uint64_t)VG_(clo_redzone_size) : 1;

    if (settings.checks_accesses && VG_(clo_sanity_level) < SANITY_COMPARES_MAPPINGS)
        direct_shadow_map(&shadow);
    heap.settings.redzone = align_up(redzone, DEFAULT_REDZONE);
    heap.settings.plane_offset = DIRECT_BITS_OFFSET;
    heap.spans.shadow = &shadow;
    heap.spans.is_packed = !settings.checks_accesses;
}

// The first place for LENGTH bytes from LOWEST on that no segment of the KINDS takes, or 0.
static uint64_t find_room(uint64_t lowest, uint64_t length, UInt kinds)
{
    Int count;
    Addr *starts = VG_(get_segment_starts)(kinds, &count);

    for (Int i = 0; i < count && starts[i] < lowest + length && lowest < USER_SPACE_END; i++) {
        uint64_t last = min_u64(VG_(am_find_nsegment)(starts[i])->end, USER_SPACE_END);
        lowest = max_u64(lowest, align_up(last + 1, UNIT_BYTES));
    }
    VG_(free)(starts);
    return lowest + length <= USER_SPACE_END && !direct_shadow_meets(lowest, length) ? lowest : 0;
}

bool memory_is_vacant(uint64_t start, uint64_t length)
{
    // Above the shadow lie the host's stack and what the kernel has placed, unknown to the core.
    if (start + length > SHADOW_PLACE_ABOVE_BITS || direct_shadow_meets(start, length))
        return false;
    for (uint64_t at = start; at < start + length;) {
        const NSegment *segment = VG_(am_find_nsegment)(at);
        if (!segment || segment->kind != SkResvn)
            return false;
        at = segment->end + 1;
    }
    return true;
}

// Executable like Memcheck's heap, on which some programs have come to rely.
bool pages_renew(uint64_t start, uint64_t length)
{
    return !sr_isError(VG_(am_mmap_anon_fixed_client)(start, length, READ_WRITE | VKI_PROT_EXEC));
}

static bool map_at(uint64_t start, uint64_t length)
{
    if (!start || !pages_renew(start, length))
        return false;
    foreign_allow(start, length);
    // Each block is poisoned again when it is freed, so none needs that when it is allocated.
    values_poison(start, length, NO_ORIGIN);
    return true;
}

uint64_t pages_map(uint64_t length)
{
    enum { MAPPED = SkAnonC | SkAnonV | SkFileC | SkFileV | SkShmC };

    // The core counts all that lies above its own part of the address space as reserved.
    uint64_t start = find_room(HEAP_START, length, MAPPED);
    if (map_at(start, length))
        return start;
    start = find_room(UNIT_BYTES, length, MAPPED | SkResvn);
    if (map_at(start, length))
        return start;
    refusals_note_mapping(length, READ_WRITE);
    return 0;
}

void pages_unmap(uint64_t start, uint64_t length)
{
    Bool held_code;
    VG_(am_munmap_client)(&held_code, start, length);
    values_reset(start, length);
}

static bool is_chunk_idle(uint64_t start)
{
    for (uint64_t at = start; at < start + CHUNK_BYTES; at += UNIT_BYTES)
        if (!heap_owns(&heap, at) || spans_find(&heap.spans, at)->slots_live)
            return false;
    return true;
}

// Freed blocks keep their contents, but their plane is all the same and needs no memory. Getting it
// back later takes time, which a small heap does not repay.
void pages_note_idle(uint64_t start, uint64_t length)
{
    enum { LARGEST_SMALL_HEAP = 32 << 20 };

    if (heap.spans.is_packed || heap.spans.highest - heap.spans.lowest <= LARGEST_SMALL_HEAP)
        return;
    for (uint64_t at = start - start % CHUNK_BYTES; at < start + length; at += CHUNK_BYTES)
        if (is_chunk_idle(at))
            values_poison_chunk(at);
}

bool pages_discard(uint64_t start, uint64_t length)
{
    return system_discard_pages(start, length);
}

uint64_t memory_mapped_length(uint64_t start, uint64_t length)
{
    uint64_t mapped = 0;

    while (mapped < length) {
        const NSegment *segment = VG_(am_find_nsegment)(start + mapped);
        if (!segment || !(segment->kind & (SkAnonC | SkFileC | SkShmC)))
            return mapped;
        mapped = segment->end + 1 - start;
    }
    return length;
}

uint64_t memory_usable_length(uint64_t start, uint64_t length)
{
    guards_drop(start, length);
    return memory_allowed_length(start, memory_mapped_length(start, length));
}

uint64_t memory_stack_start(ThreadId thread, uint64_t lowest_used)
{
    const NSegment *segment = VG_(am_find_nsegment)(VG_(get_SP)(thread));
    const NSegment *below = segment ? VG_(am_find_nsegment)(segment->start - 1) : NULL;
    Addr top = VG_(thread_get_stack_max)(thread);
    bool is_guarded = below && !below->hasR && !below->hasW;

    if (!is_guarded || segment->kind != SkAnonC || heap_owns(&heap, segment->start) ||
        top > segment->end || top < lowest_used || lowest_used < segment->start)
        return 0;
    return segment->start;
}

// A page that the core takes for readable can still fault, even in our heap: a guard region, or one
// beyond the end of a file. The kernel reads the signal set before it looks at the operation, so an
// invalid operation makes a probe with no effect.
static bool kernel_can_read(uint64_t address)
{
    uint64_t word = address / sizeof word * sizeof word;
    return word && SYSTEM_CALL(rt_sigprocmask, (UWord)-1, word, 0, sizeof word) != -VKI_EFAULT;
}

bool memory_is_foreign(uint64_t address)
{
    return !memory_mapped_length(address, 1) && kernel_can_read(address);
}

bool memory_is_readable(uint64_t address)
{
    enum { PAGES_PER_RUN = 64 };
    uint64_t page = address / PAGE_BYTES, bit = (uint64_t)1 << page % PAGES_PER_RUN;
    uint64_t known = (uintptr_t)map_get(&readable_pages, page / PAGES_PER_RUN, 0);

    if (known & bit)
        return true;
    if (!VG_(am_is_valid_for_client)(address, 1, VKI_PROT_READ) || !kernel_can_read(address))
        return false;
    map_put(&readable_pages, page / PAGES_PER_RUN, 0, (void *)(known | bit));
    return true;
}

void memory_forget_probes(void)
{
    if (readable_pages.count)
        map_free(&readable_pages);
}

void memory_discard_translations(void)
{
    VG_(discard_translations)(PAGE_BYTES, USER_SPACE_END - PAGE_BYTES, "memcheck-lite");
}
