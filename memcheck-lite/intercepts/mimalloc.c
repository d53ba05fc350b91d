// mimalloc's own calls.
//
// The library still makes the records of its heaps, and a few odd blocks. Its code may have any
// function inlined, so it must never meet a block of ours: what it asks for itself comes from its
// own memory, and what lies there goes back to it.
#include "memcheck-lite/intercepts/mimalloc.h"

#include "memcheck-lite/intercepts/allocator.h"
#include "memcheck-lite/intercepts/groups.h"
#include "memcheck-lite/intercepts/ranges.h"
#include "memcheck-lite/state/allocator_libraries.h"
#include "memcheck-lite/state/objects.h"

#include <pub_tool_addrinfo.h>

// The arguments of any of the functions.
typedef struct {
    uint64_t heap, block, text, size, alignment, offset, new_size_at, old_size_at;
    unsigned flags;
    bool has_alignment;
    ULong *block_argument;
} Call;

static bool has_own_blocks;
static Map default_heaps; // By thread, unless that is its first.

// From version 3 on a heap serves all threads, each through a part that mi_heap_theap gives.
static Map divided_heaps; // A set.

// A part points to its heap, from a place that differs between releases. 0 for the first heap.
static uint64_t heap_of_part(uint64_t part)
{
    enum { REACH = 2048 };

    if (!divided_heaps.count || !VG_(am_is_valid_for_client)(part, REACH, VKI_PROT_READ))
        return 0;
    for (const uint64_t *word = (const uint64_t *)part; (uintptr_t)word < part + REACH; word++)
        if (map_get(&divided_heaps, *word, 0))
            return *word;
    return 0;
}

static Call read_call(Registers *registers, const Frame *frame)
{
    static const char uses[] = "htbpknaosS";
    const Routine *routine = objects_routine_at(frame->ip);
    Call call = {.heap = (uintptr_t)map_get(&default_heaps, VG_(get_running_tid)(), 0),
                 .size = UNKNOWN_SIZE,
                 .flags = routine->flags};
    uint64_t count = 1, part = 0;
    uint64_t *const fields[] = {
        &call.heap, &part,           &call.block,  &call.text,        &count,
        &call.size, &call.alignment, &call.offset, &call.new_size_at, &call.old_size_at};

    for (unsigned i = 0; routine->arguments[i]; i++) {
        char use = routine->arguments[i];
        *fields[VG_(strchr)(uses, use) - uses] = ARGUMENT(i);
        call.has_alignment |= use == 'a';
        call.block_argument = use == 'b' ? &ARGUMENT(i) : call.block_argument;
    }
    if (part)
        call.heap = heap_of_part(part);
    if (__builtin_mul_overflow(count, call.size, &call.size))
        call.size = IMPOSSIBLE_SIZE;
    return call;
}

static void store_word(uint64_t address, uint64_t value)
{
    UnalignedWord *place = (UnalignedWord *)address;

    if (!place)
        return;
    range_check(place, sizeof *place, sizeof *place, ACCESS_WRITE);
    *place = value;
    range_define(place, sizeof *place);
}

static bool is_own_block(uint64_t start)
{
    AddrInfo place = {.tag = Addr_Undescribed};

    if (USUALLY(!has_own_blocks || !start || heap_owns(&heap, start)))
        return false;
    VG_(describe_addr)(VG_(current_DiEpoch)(), start, &place);
    bool is_own = place.tag == Addr_SegmentKind && place.Addr.SegmentKind.segkind == SkAnonC;
    VG_(clear_addrinfo)(&place);
    return is_own;
}

static bool is_for_library(Registers *registers, const Call *call)
{
    if (call->block)
        return is_own_block(call->block);
    return has_own_blocks &&
           allocator_libraries_is_in_mimalloc(registers_return_address(registers));
}

static Outcome leave_to_library(void)
{
    has_own_blocks = true;
    return OUTCOME_RUN_ORIGINAL;
}

// A thread's first heap cannot be destroyed. A heap starts with a pointer to its thread's record,
// whose third word points to that one. From version 3 on the only such heap is static.
static bool is_first_heap(uint64_t heap_record)
{
    if (allocator_libraries_share_heaps())
        return VG_(DebugInfo_sect_kind)(NULL, heap_record) != Vg_SectUnknown;
    if (!VG_(am_is_valid_for_client)(heap_record, WORD_BYTES, VKI_PROT_READ))
        return true;
    Addr slot = *(const Addr *)heap_record + 2UL * WORD_BYTES;
    return VG_(am_is_valid_for_client)(slot, WORD_BYTES, VKI_PROT_READ) &&
           *(const Addr *)slot == heap_record;
}

static uint64_t group_for(uint64_t heap_record)
{
    return heap_record && !is_first_heap(heap_record) ? heap_record : 0;
}

// Our blocks are aligned at their starts. One that needs another alignment is not checked.
static bool is_skewed(const Call *call)
{
    return is_power_of_two(call->alignment) && call->offset % call->alignment;
}

static uint64_t obtain(Registers *registers, Frame *frame, const Call *call)
{
    if (is_skewed(call) || (call->has_alignment && allocator_is_bad_alignment(call->alignment)))
        return 0;
    Terms terms = {FAMILY_MALLOC, call->size, call->alignment};
    uint64_t start = allocator_obtain(registers, frame, call->block, &terms, call->flags & ZEROES);

    if (start && group_for(call->heap))
        groups_add(call->heap,
                   allocator_libraries_share_heaps() ? VG_INVALID_THREADID : VG_(get_running_tid)(),
                   start);
    return start;
}

static void release(Registers *registers, Frame *frame, uint64_t start)
{
    Block block = allocator_block_at(start);

    // Where mimalloc stands in for operator new, delete is another name for mi_free.
    allocator_free(registers, frame, start,
                   &(Terms){block.record ? block.record->family : FAMILY_MALLOC, UNKNOWN_SIZE, 0});
}

IMPLEMENT(mi_alloc)
{
    Call call = read_call(registers, frame);

    if (is_for_library(registers, &call) || (!call.block && is_skewed(&call)))
        return leave_to_library();
    store_word(call.old_size_at, allocator_size_of(call.block));
    uint64_t start = obtain(registers, frame, &call);
    store_word(call.new_size_at, start ? call.size : 0);
    if (USUALLY(start))
        RETURN(start);
    if (call.flags & FREES_ANYWAY && allocator_block_at(call.block).record)
        release(registers, frame, call.block);
    if (!(call.flags & IS_NEW))
        return allocator_fail(registers);
    // The library fails too, and calls the new-handler or throws.
    if (call.block_argument)
        *call.block_argument = 0;
    return leave_to_library();
}

IMPLEMENT(mi_strdup)
{
    Call call = read_call(registers, frame);
    const void *text = (const void *)call.text;

    if (!text || is_for_library(registers, &call))
        return leave_to_library();
    uint64_t length = range_string_length(text, call.size, 1);
    call.size = length + 1;
    char *copy = (char *)obtain(registers, frame, &call);
    if (!copy)
        return allocator_fail(registers);
    VG_(memcpy)(copy, text, length);
    copy[length] = '\0';
    range_define(copy, length + 1);
    RETURN(copy);
}

IMPLEMENT(mi_reallocarr)
{
    Call call = read_call(registers, frame);
    UnalignedWord *place = (UnalignedWord *)call.text;

    if (!place)
        return leave_to_library();
    range_check(place, sizeof *place, sizeof *place, ACCESS_READ);
    call.block = *place;
    if (is_own_block(call.block))
        return leave_to_library();
    uint64_t start = obtain(registers, frame, &call);
    if (!start)
        RETURN(VKI_ENOMEM);
    store_word(call.text, start);
    RETURN(0);
}

IMPLEMENT(mi_free)
{
    if (is_own_block(ARGUMENT(0)))
        return OUTCOME_RUN_ORIGINAL;
    release(registers, frame, ARGUMENT(0));
    return OUTCOME_RETURN;
}

IMPLEMENT(mi_ufree)
{
    store_word(ARGUMENT(1), allocator_size_of(ARGUMENT(0)));
    return routine_mi_free(registers, frame);
}

// mi_cfree ignores a pointer that is not mimalloc's.
IMPLEMENT(mi_cfree)
{
    return heap_owns(&heap, ARGUMENT(0)) ? routine_mi_free(registers, frame) : OUTCOME_RUN_ORIGINAL;
}

IMPLEMENT(mi_usable_size)
{
    if (is_own_block(ARGUMENT(0)))
        return OUTCOME_RUN_ORIGINAL;
    RETURN(allocator_size_of(ARGUMENT(0)));
}

IMPLEMENT(mi_expand)
{
    Block block = allocator_block_at(ARGUMENT(0));

    if (is_own_block(ARGUMENT(0)))
        return OUTCOME_RUN_ORIGINAL;
    RETURN(ARGUMENT(1) <= block.size ? block.start : 0);
}

IMPLEMENT(mi_good_size)
{
    if (allocator_libraries_is_in_mimalloc(registers_return_address(registers)))
        return OUTCOME_RUN_ORIGINAL;
    RETURN(ARGUMENT(0));
}

IMPLEMENT(mi_is_in_heap_region)
{
    if (!heap_owns(&heap, ARGUMENT(0)))
        return OUTCOME_RUN_ORIGINAL;
    RETURN(true);
}

IMPLEMENT(mi_owns)
{
    Call call = read_call(registers, frame);
    Block block = heap_block_around(&heap, call.block);

    if (!heap_owns(&heap, call.block))
        return OUTCOME_RUN_ORIGINAL;
    RETURN(block.record && block.record->state == BLOCK_LIVE &&
           groups_name_of(block.start) == group_for(call.heap));
}

IMPLEMENT(mi_heap_of)
{
    Block block = heap_block_around(&heap, ARGUMENT(0));
    uint64_t group = groups_name_of(block.start);

    if (!group)
        return OUTCOME_RUN_ORIGINAL;
    RETURN(group);
}

IMPLEMENT(mi_own_work)
{
    return leave_to_library();
}

static Outcome set_default(uint64_t heap_record)
{
    ThreadId thread = VG_(get_running_tid)();

    map_remove(&default_heaps, thread, 0);
    if (group_for(heap_record))
        map_put(&default_heaps, thread, 0, (void *)heap_record);
    return OUTCOME_RUN_ORIGINAL;
}

IMPLEMENT(mi_heap_set_default)
{
    return set_default(ARGUMENT(0));
}

IMPLEMENT(mi_theap_set_default)
{
    return set_default(heap_of_part(ARGUMENT(0)));
}

IMPLEMENT(mi_heap_theap)
{
    if (group_for(ARGUMENT(0)))
        map_put(&divided_heaps, ARGUMENT(0), 0, &divided_heaps);
    return OUTCOME_RUN_ORIGINAL;
}

IMPLEMENT(mi_heap_delete)
{
    ThreadId thread = VG_(get_running_tid)();

    if ((uintptr_t)map_get(&default_heaps, thread, 0) == ARGUMENT(0))
        map_remove(&default_heaps, thread, 0);
    map_remove(&divided_heaps, ARGUMENT(0), 0);
    groups_dissolve(ARGUMENT(0));
    return OUTCOME_RUN_ORIGINAL;
}

IMPLEMENT(mi_heap_destroy)
{
    groups_destroy(ARGUMENT(0));
    return routine_mi_heap_delete(registers, frame);
}

IMPLEMENT(mi_heap_visit)
{
    static bool has_warned;

    if (!has_warned)
        VG_(umsg)("Warning: mi_heap_visit_blocks finds no block that this tool has allocated.\n"
                  "   --soname-synonyms=somalloc=nouserintercepts leaves mimalloc unchecked.\n");
    has_warned = true;
    return OUTCOME_RUN_ORIGINAL;
}

void mimalloc_end_thread(ThreadId thread)
{
    map_remove(&default_heaps, thread, 0);
    groups_end_thread(thread);
}
