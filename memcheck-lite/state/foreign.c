#include "memcheck-lite/state/foreign.h"

#include "memcheck-lite/state/coroutines.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/objects.h"
#include "memcheck-lite/state/range_set.h"
#include "memcheck-lite/state/registers.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"

static RangeSet forbidden;

// The core takes all above its part of the address space for reserved. The shadow lies there.
static bool belongs_to_valgrind(const NSegment *segment, uint64_t address)
{
    return segment->kind & (SkAnonV | SkFileV) ||
           (segment->kind == SkResvn && segment->smode == SmFixed && memory_is_foreign(address));
}

void foreign_forbid_in_chunk(uint64_t start, uint8_t *bits)
{
    for (uint64_t at = start, next; at < start + CHUNK_BYTES; at = next) {
        const NSegment *segment = VG_(am_find_nsegment)(at);
        next = segment ? min_u64(segment->end, start + CHUNK_BYTES - 1) + 1 : at + PAGE_BYTES;
        if (!segment || !belongs_to_valgrind(segment, at))
            continue;
        shadow_forbid(&shadow, at, next - at);
        bytes_fill(bits + (at - start), ALL_UNDEFINED, next - at);
        if (!range_set_find(&forbidden, at, next - at))
            range_set_add(&forbidden, (Range){at, next}, sizeof(Range));
    }
}

void foreign_allow(uint64_t start, uint64_t length)
{
    for (Range *range; (range = range_set_find(&forbidden, start, length));) {
        shadow_allow(&shadow, range->start, range->end - range->start);
        values_reset(range->start, range->end - range->start);
        range_set_remove(&forbidden, range);
    }
}

// What the break has given up stays mapped.
static void forbid_from_break(uint64_t start, uint64_t end)
{
    uint64_t length = memory_mapped_length(start, VG_PGROUNDUP(end + 1) - start);

    shadow_forbid(&shadow, start, length);
    values_poison(start, length, NO_ORIGIN);
}

// The kernel clears fresh memory, but only the C library counts on that: in its own allocator, and
// for the first thread's storage, which it sets up before there is a thread pointer. musl lets no
// one else move the break.
static bool is_meant_to_be_zero(ThreadId thread)
{
    Registers registers;

    registers_read(thread, &registers);
    return !*registers_at(&registers, THREAD_POINTER_OFFSET) || objects_include_musl() ||
           objects_why_unchecked(false);
}

static void raise_break(Addr start, SizeT length, ThreadId thread)
{
    shadow_allow(&shadow, start, length);
    if (settings.checks_definedness && !is_meant_to_be_zero(thread))
        values_poison(start, length, origin_here(ORIGIN_HEAP, thread));
    else
        values_reset(start, length);
    forbid_from_break(start + length, start + length);
}

static void lower_break(Addr start, SizeT length)
{
    coroutines_forget(start, length);
    forbid_from_break(start, start + length);
}

// The core starts the break at a page of its own, below the one reservation that shrinks upwards.
void foreign_start(void)
{
    Int count;
    Addr *starts = VG_(get_segment_starts)(SkResvn, &count);

    for (Int i = 0; i < count; i++)
        if (VG_(am_find_nsegment)(starts[i])->smode == SmLower)
            forbid_from_break(starts[i] - VKI_PAGE_SIZE, starts[i] - VKI_PAGE_SIZE);
    VG_(free)(starts);
    VG_(track_new_mem_brk)(raise_break);
    VG_(track_die_mem_brk)(lower_break);
}
