#include "memcheck-lite/intercepts/allocator.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/leaks/roots.h"
#include "memcheck-lite/model/bytes.h"
#include "memcheck-lite/state/coroutines.h"
#include "memcheck-lite/state/custom_blocks.h"
#include "memcheck-lite/state/ledger.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/objects.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"

static uint64_t least_failed_new = UINT64_MAX;

// For a block that goes to a call or comes from one. GCC would otherwise keep it in memory
// throughout, and stall on each wide copy of it.
ALWAYS_INLINE Block block_by_fields(Block block)
{
    return (Block){block.record, block.start, block.size};
}

ALWAYS_INLINE uint8_t encode_alignment(uint64_t alignment)
{
    return alignment ? (uint8_t)(floor_log2(alignment) + 1) : 0;
}

ALWAYS_INLINE bool keeps_allocation_stacks(void)
{
    return settings.kept_stacks != KEEP_NONE && settings.kept_stacks != KEEP_FREE;
}

ALWAYS_INLINE bool keeps_free_stacks(void)
{
    return settings.kept_stacks >= KEEP_FREE;
}

ALWAYS_INLINE StackId allocation_stack_if(bool is_kept, Registers *registers, Frame *frame)
{
    return USUALLY(is_kept) ? unwind_from_entry(registers, frame, (unsigned)settings.heap_depth)
                            : 0;
}

// A gap takes memory twice, in the heap and in the plane, so a large heap cannot have wide ones
// throughout. Code that overflows its blocks nearly always does so with the first ones too.
ALWAYS_INLINE Spacing spacing_for(StackId stack)
{
    enum { WIDE_IN_ALL = 30000, WIDE_FOR_EACH_STACK = 100, MOST_LIVE_CLOSE = 4000000 };

    if (ledger_total.allocations < WIDE_IN_ALL ||
        stacks.stacks.items[stack].usage.allocations < WIDE_FOR_EACH_STACK)
        return SPACING_WIDE;
    return ledger_total.live_blocks < MOST_LIVE_CLOSE ? SPACING_CLOSE : SPACING_TIGHT;
}

ALWAYS_INLINE void label(Block block, StackId stack, const Terms *terms)
{
    block.record->allocated_at = stack;
    block.record->family = terms->family;
    block.record->asked_alignment = encode_alignment(terms->alignment);
}

// In a packed heap only the program forbids anything, and its fences may outlast their block.
ALWAYS_INLINE void lift_old_fences(uint64_t start, uint64_t length)
{
    if (RARELY(shadow.chunks.count))
        shadow_allow(&shadow, start, length);
}

// The bytes from KEPT on are zero. The block is not in the ledger yet.
ALWAYS_INLINE Block create(StackId stack, const Terms *terms, uint64_t kept)
{
    bool is_packed = !settings.checks_accesses;
    Block made =
        is_packed ? heap_allocate_packed(&heap, terms->size, terms->alignment, kept)
                  : heap_allocate(&heap, terms->size, terms->alignment, kept, spacing_for(stack));
    Block block = block_by_fields(made);

    if (RARELY(!block.record))
        return block;
    label(block, stack, terms);
    if (is_packed)
        lift_old_fences(block.start, block.size);
    else if (!settings.checks_definedness)
        values_reset_block(block);
    else if (RARELY(settings.tracks_origins))
        values_set_origin(block.start, block.size, origin_of(ORIGIN_HEAP, unwind_context(stack)));
    return block;
}

ALWAYS_INLINE void fill(Block block, uint64_t from, uint64_t byte)
{
    if (RARELY(byte != NO_FILL))
        bytes_fill((uint8_t *)block.start + from, (uint8_t)byte, block.size - from);
}

// A new block is cleared so that stale pointers in it hide no leak. Undefined words hide none
// anyway, but among coroutines a stale return address would pass for a frame.
ALWAYS_INLINE uint64_t bytes_not_cleared(uint64_t size, uint64_t kept)
{
    return settings.checks_definedness && (size < SMALLEST_STACK || stack_is_plain()) ? size : kept;
}

ALWAYS_INLINE Block allocate(Registers *registers, Frame *frame, const Terms *terms, uint64_t kept)
{
    Block block =
        create(allocation_stack_if(keeps_allocation_stacks(), registers, frame), terms, kept);

    if (USUALLY(block.record))
        ledger_add(block);
    return block;
}

uint64_t allocator_allocate(Registers *registers, Frame *frame, const Terms *terms)
{
    Block block = allocate(registers, frame, terms, bytes_not_cleared(terms->size, 0));

    fill(block, 0, settings.malloc_fill);
    return block.start;
}

uint64_t allocator_allocate_zeroed(Registers *registers, Frame *frame, uint64_t size)
{
    Block block = allocate(registers, frame, &(Terms){FAMILY_MALLOC, size, 0}, 0);

    if (settings.checks_definedness && block.record)
        values_reset_block(block);
    return block.start;
}

static NEVER_INLINE void report_mismatch(Block block, const Terms *terms)
{
    static const char *const pairs[] = {"malloc/free", "new/delete", "new[]/delete[]"};
    const BlockRecord *record = block.record;
    uint64_t alignment = record->asked_alignment ? (uint64_t)1 << (record->asked_alignment - 1) : 0;

    if (!settings.show_mismatched_frees || !objects_keep_families_apart() ||
        (record->family == FAMILY_MALLOC && block.size >= least_failed_new))
        return;
    if (record->family != terms->family) {
        errors_report_here((Problem){PROBLEM_MISMATCHED_FREE, .address = block.start});
        return;
    }
    if (terms->size != UNKNOWN_SIZE && terms->size != block.size)
        errors_report_here((Problem){PROBLEM_MISMATCHED_SIZE, block.start, terms->size,
                                     .name = pairs[terms->family]});
    if (terms->alignment != alignment && (terms->alignment || terms->family != FAMILY_MALLOC))
        errors_report_here((Problem){PROBLEM_MISMATCHED_ALIGNMENT, block.start, alignment,
                                     terms->alignment, .name = pairs[terms->family]});
}

ALWAYS_INLINE Block live_block_at(uint64_t start)
{
    Block block = heap_block_around(&heap, start);
    return block.record && block.start == start && block.record->state == BLOCK_LIVE ? block
                                                                                     : (Block){0};
}

// Judges how the program gives back BLOCK, which it takes to be at START.
ALWAYS_INLINE void accept(Block block, uint64_t start, const Terms *terms)
{
    if (RARELY(!block.record))
        errors_report_here(problem_of_free(start));
    else if (RARELY(block.record->family != terms->family ||
                    (terms->size != UNKNOWN_SIZE && terms->size != block.size) ||
                    (terms->alignment | block.record->asked_alignment)))
        report_mismatch(block_by_fields(block), terms);
}

ALWAYS_INLINE void destroy(Block block, StackId stack)
{
    ledger_remove(block, stack);
    fill(block, 0, settings.free_fill);
    if (!settings.checks_accesses) {
        heap_release_packed(&heap, block.record, block.start);
        return;
    }
    if (RARELY(block.size >= SMALLEST_STACK))
        coroutines_forget(block.start, block.size);
    values_poison_block(block);
    heap_release(&heap, block_by_fields(block), stack);
}

static void report_other_allocator(ThreadId thread, uint64_t start)
{
    if (settings.show_mismatched_frees)
        errors_report(thread, (Problem){PROBLEM_MISMATCHED_FREE, .address = start});
}

bool allocator_free_by_request(ThreadId thread, uint64_t start)
{
    Block block = live_block_at(start);

    if (block.record) {
        report_other_allocator(thread, start);
        destroy(block, keeps_free_stacks() ? unwind_thread(thread) : 0);
    }
    return block.record;
}

static NEVER_INLINE bool free_custom_block(uint64_t start)
{
    ThreadId thread = VG_(get_running_tid)();

    if (!custom_blocks_range(&custom_blocks_unpooled, start).start)
        return false;
    report_other_allocator(thread, start);
    custom_blocks_free(thread, &custom_blocks_unpooled, start, 0);
    return true;
}

// With an auditing library, glibc's last clean-up frees what its loader took from elsewhere.
static bool is_loader_s_own(uint64_t start)
{
    return roots_are_frozen && !heap_owns(&heap, start);
}

void allocator_free(Registers *registers, Frame *frame, uint64_t start, const Terms *terms)
{
    if (!start)
        return;
    Block block = live_block_at(start);
    if (RARELY(!block.record) && (free_custom_block(start) || is_loader_s_own(start)))
        return;
    accept(block, start, terms);
    if (!block.record)
        return;
    if (RARELY(roots_are_frozen))
        roots_keep_contents(block_by_fields(block));
    destroy(block,
            keeps_free_stacks() ? unwind_from_entry(registers, frame, stacks.exact_depth) : 0);
}

// Neither this nor the next adds the new block to the ledger.
ALWAYS_INLINE Block resize_in_place(Block old, const Terms *terms, StackId allocated_at,
                                    StackId freed_at)
{
    ledger_remove(old, freed_at);
    Block new = block_by_fields(heap_resize_in_slot(&heap, block_by_fields(old), terms->size));
    label(new, allocated_at, terms);
    lift_old_fences(new.start, new.size);
    return new;
}

ALWAYS_INLINE Block move(Block old, const Terms *terms, StackId allocated_at, StackId freed_at)
{
    uint64_t kept = min_u64(old.size, terms->size);
    Block new = create(allocated_at, terms, bytes_not_cleared(terms->size, kept));

    if (RARELY(!new.record))
        return new;
    if (RARELY(old.size >= SMALLEST_STACK))
        coroutines_forget(old.start, old.size);
    bytes_move((uint8_t *)new.start, (const uint8_t *)old.start, kept);
    if (settings.checks_definedness)
        values_copy(new.start, old.start, kept);
    destroy(old, freed_at);
    return new;
}

ALWAYS_INLINE bool resize(Registers *registers, Frame *frame, uint64_t *start, const Terms *terms)
{
    Block old = live_block_at(*start);
    uint64_t size = terms->size;

    accept(old, *start, &(Terms){FAMILY_MALLOC, UNKNOWN_SIZE, 0});
    if (RARELY(!old.record)) {
        *start = 0;
        return true;
    }
    StackId stack = allocation_stack_if(settings.kept_stacks != KEEP_NONE, registers, frame);
    StackId allocated_at = keeps_allocation_stacks() ? stack : 0;
    StackId freed_at = keeps_free_stacks() ? stack : 0;

    // With checks the block always moves, so that a use of the old address is found.
    bool stays = !settings.checks_accesses && !terms->alignment &&
                 heap_suits_slot(&heap, block_by_fields(old), size);
    Block new = stays ? resize_in_place(old, terms, allocated_at, freed_at)
                      : move(old, terms, allocated_at, freed_at);
    if (RARELY(!new.record))
        return false;
    uint64_t kept = min_u64(old.size, size);
    fill(new, kept, settings.malloc_fill);
    ledger_add(new);
    ledger_note_copy(new, kept);
    *start = new.start;
    return true;
}

bool allocator_resize(Registers *registers, Frame *frame, uint64_t *start, uint64_t size)
{
    return resize(registers, frame, start, &(Terms){FAMILY_MALLOC, size, 0});
}

uint64_t allocator_obtain(Registers *registers, Frame *frame, uint64_t old, const Terms *terms,
                          bool zeroes)
{
    uint64_t kept = min_u64(allocator_size_of(old), terms->size), start = old;

    if (allocator_is_fishy(old ? "realloc" : "malloc", "size", terms->size))
        return 0;
    if (!old)
        start = allocator_allocate(registers, frame, terms);
    else if (!resize(registers, frame, &start, terms))
        return 0;
    if (start && zeroes) {
        if (settings.checks_definedness || settings.malloc_fill != NO_FILL)
            bytes_fill((uint8_t *)start + kept, 0, terms->size - kept);
        if (settings.checks_definedness)
            values_reset(start + kept, terms->size - kept);
    }
    return start;
}

void allocator_discard(uint64_t start, StackId stack)
{
    Block block = live_block_at(start);

    if (block.record)
        destroy(block, keeps_free_stacks() ? stack : 0);
}

Block allocator_block_at(uint64_t start)
{
    return live_block_at(start);
}

uint64_t allocator_size_of(uint64_t start)
{
    return live_block_at(start).size;
}

void allocator_note_failed_new(uint64_t size)
{
    least_failed_new = min_u64(least_failed_new, size);
}
