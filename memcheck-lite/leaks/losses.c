#include "memcheck-lite/leaks/losses.h"

#include "memcheck-lite/leaks/roots.h"
#include "memcheck-lite/state/custom_blocks.h"
#include "memcheck-lite/state/ledger.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"

enum { LOW_RESOLUTION_FRAMES = 2, MEDIUM_RESOLUTION_FRAMES = 4 };

LeakSearch latest_search;
Losses losses;
static Map by_stack; // And by kind. Stacks that the resolution merges share a record.
static Map by_frames;
static uint64_t changes_at_search;

static bool is_code(uint64_t address)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);
    return segment && segment->kind == SkFileC && segment->hasX;
}

// An object's pointer leads into a library's data, at a function or at an empty slot before one.
static bool is_virtual_table(uint64_t address)
{
    enum { MOST_EMPTY_SLOTS = 2 };
    const NSegment *segment = VG_(am_find_nsegment)(address);
    const uint64_t *slot = (const uint64_t *)address;

    if (address % sizeof *slot || !segment || segment->kind != SkFileC)
        return false;
    for (unsigned i = 0; i <= MOST_EMPTY_SLOTS && memory_is_readable((uintptr_t)slot); i++, slot++)
        if (*slot)
            return is_code(*slot);
    return false;
}

// The outermost of the frames that tell stacks apart.
static const Frame *deciding_frame(StackId stack)
{
    const Frame *outermost = stacks.stacks.items[stack].outermost;
    unsigned kept = settings.leak_resolution == RESOLUTION_LOW      ? LOW_RESOLUTION_FRAMES
                    : settings.leak_resolution == RESOLUTION_MEDIUM ? MEDIUM_RESOLUTION_FRAMES
                                                                    : MOST_FRAMES;

    for (unsigned depth = stacks_depth(outermost); depth > min_u64(kept, stacks.exact_depth);
         depth--)
        outermost = outermost->callee;
    return outermost;
}

static Loss *record_for(StackId stack, LeakKind kind)
{
    Loss *loss = map_get(&by_stack, stack, kind);

    if (loss)
        return loss;
    uintptr_t frames = (uintptr_t)deciding_frame(stack);
    loss = map_get(&by_frames, frames, kind);
    if (!loss) {
        loss = host_alloc(sizeof *loss);
        *loss = (Loss){.stack = stack, .kind = kind};
        map_put(&by_frames, frames, kind, loss);
    }
    map_put(&by_stack, stack, kind, loss);
    return loss;
}

static void add_to(Amount *amount, Block block)
{
    amount->bytes += block.size;
    amount->blocks++;
}

static void count_block(void *context UNUSED, Block block)
{
    const BlockRecord *record = block.record;
    Loss *loss = record_for(record->allocated_at, record->leak_kind);

    add_to(&loss->now, block);
    loss->indirect_bytes += leak_search_indirect_bytes(&latest_search, block);
    if (record->is_inherited)
        add_to(&loss->inherited, block);
    if (record->leak_kind == LEAK_REACHABLE && record->heuristic)
        add_to(&loss->by_heuristic[record->heuristic], block);
}

static Int compare_losses(const void *one, const void *other)
{
    const Loss *first = *(Loss *const *)one, *second = *(Loss *const *)other;
    int order = compare_u64(first->now.bytes + first->indirect_bytes,
                            second->now.bytes + second->indirect_bytes);

    order = order ? order : compare_u64(first->kind, second->kind);
    order = order ? order : compare_u64(first->now.blocks, second->now.blocks);
    return order ? order : compare_u64(first->stack, second->stack);
}

static void tally(void)
{
    MAP_FOR_EACH (entry, by_frames) {
        Loss *loss = entry->value;
        *loss = (Loss){loss->stack, loss->kind, .before = loss->now,
                       .indirect_bytes_before = loss->indirect_bytes};
    }
    leak_search_visit(&latest_search, count_block, NULL);

    losses.count = 0;
    MAP_FOR_EACH (entry, by_frames) {
        Loss *loss = entry->value;
        if (loss->now.blocks || loss->before.blocks)
            ARRAY_PUSH(losses, loss);
    }
    ARRAY_SORT(losses, compare_losses);
    for (size_t i = 0; i < losses.count; i++)
        losses.items[i]->number = (uint32_t)i + 1;
}

static void add_value(void *context, ThreadId thread UNUSED, uint64_t value)
{
    leak_search_add_root(context, value);
}

static void add_range(void *context, Range range)
{
    leak_search_add_roots(context, range);
}

void losses_search(unsigned heuristics)
{
    static AddressSpace space = {memory_is_readable, is_virtual_table, NULL};

    space.is_defined = settings.checks_definedness ? values_word_is_defined : NULL;

    leak_search_free(&latest_search);
    latest_search =
        (LeakSearch){&heap, &space, heuristics, .custom_blocks = custom_blocks_innermost()};
    leak_search_begin(&latest_search);
    if (ledger_total.live_blocks)
        roots_visit(&(RootVisitor){add_value, add_range, &latest_search});
    leak_search_finish(&latest_search);
    tally();
    changes_at_search = ledger_changes();
}

bool losses_are_current(void)
{
    return latest_search.heap && changes_at_search == ledger_changes();
}

const Loss *losses_of_block(Block block)
{
    return record_for(block.record->allocated_at, block.record->leak_kind);
}

static void mark_inherited(void *context UNUSED, Block block)
{
    block.record->is_inherited = true;
}

void losses_mark_inherited(void)
{
    heap_visit_live(&heap, mark_inherited, NULL);
    custom_blocks_visit_live(mark_inherited, NULL);
}
