#include "memcheck-lite/state/custom_blocks.h"

#include "memcheck-lite/state/fences.h"
#include "memcheck-lite/state/ledger.h"
#include "memcheck-lite/state/memory.h"

// Freed blocks are kept only to explain a late use: the program decides when to reuse them.
enum { REMEMBERED_FREES = 64 * 1024 };

typedef struct CustomBlock {
    BlockRecord record;
    uint64_t start, size, redzone;
    struct CustomBlock *previous, *next; // In the ring of live blocks.
} CustomBlock;

BlockSet custom_blocks_unpooled;

static CustomBlock live = {.previous = &live, .next = &live};
static CustomBlock *freed[REMEMBERED_FREES];
static uint64_t free_count;

static Block view(CustomBlock *custom)
{
    return (Block){&custom->record, custom->start, custom->size};
}

static void retire(CustomBlock *custom, StackId stack)
{
    CustomBlock **place = &freed[free_count++ % REMEMBERED_FREES];

    ledger_remove(view(custom), stack);
    custom->record.state = BLOCK_FREED;
    custom->record.freed_at = stack;
    custom->previous->next = custom->next;
    custom->next->previous = custom->previous;
    host_free(*place);
    *place = custom;
}

static void insert(BlockSet *set, CustomBlock *custom)
{
    CustomBlock *replaced = map_get(&set->by_start, custom->start, 0);

    if (replaced) // As in an arena that is reset without a word.
        retire(replaced, custom->record.allocated_at);
    map_put(&set->by_start, custom->start, 0, custom);
}

static void forbid_redzones(Range range, uint64_t redzone)
{
    fences_forbid(range.start - redzone, redzone);
    fences_forbid(range.end, redzone);
}

void custom_blocks_add(ThreadId thread, BlockSet *set, Range range, uint64_t redzone,
                       bool is_zeroed)
{
    CustomBlock *custom = host_alloc(sizeof *custom);

    *custom = (CustomBlock){{.allocated_at = unwind_allocating_thread(thread), .state = BLOCK_LIVE},
                            range.start,
                            range.end - range.start,
                            redzone,
                            live.previous,
                            &live};
    live.previous = live.previous->next = custom;
    insert(set, custom);
    ledger_add(view(custom));
    if (is_zeroed)
        fences_allow_defined(custom->start, custom->size);
    else
        fences_allow_undefined(custom->start, custom->size, origin_here(ORIGIN_HEAP, thread));
    forbid_redzones(range, redzone);
}

static Range range_of(const CustomBlock *custom)
{
    return (Range){custom->start, custom->start + custom->size};
}

static void release(BlockSet *set, CustomBlock *custom, StackId stack)
{
    map_remove(&set->by_start, custom->start, 0);
    fences_forbid(custom->start, custom->size);
    retire(custom, stack);
}

Range custom_blocks_range(const BlockSet *set, uint64_t start)
{
    const CustomBlock *custom = map_get(&set->by_start, start, 0);
    return custom ? range_of(custom) : (Range){0};
}

bool custom_blocks_free(ThreadId thread, BlockSet *set, uint64_t start, uint64_t redzone)
{
    CustomBlock *custom = map_get(&set->by_start, start, 0);

    if (!custom)
        return false;
    forbid_redzones(range_of(custom), redzone);
    release(set, custom, unwind_thread(thread));
    return true;
}

static void set_range(BlockSet *set, CustomBlock *custom, Range range)
{
    ledger_remove(view(custom), custom->record.allocated_at);
    map_remove(&set->by_start, custom->start, 0);
    custom->start = range.start;
    custom->size = range.end - range.start;
    insert(set, custom);
    ledger_add(view(custom));
}

bool custom_blocks_resize(ThreadId thread, uint64_t start, uint64_t old_size, uint64_t new_size,
                          uint64_t redzone)
{
    CustomBlock *custom = map_get(&custom_blocks_unpooled.by_start, start, 0);

    if (!custom || custom->size != old_size || !new_size)
        return false;
    set_range(&custom_blocks_unpooled, custom, (Range){start, start + new_size});
    if (new_size < old_size)
        fences_forbid(start + new_size, old_size - new_size);
    else
        fences_allow_undefined(start + old_size, new_size - old_size,
                               origin_here(ORIGIN_HEAP, thread));
    fences_forbid(start + new_size, redzone);
    return true;
}

bool custom_blocks_move(BlockSet *set, uint64_t start, Range range)
{
    CustomBlock *custom = map_get(&set->by_start, start, 0);

    if (custom)
        set_range(set, custom, range);
    return custom;
}

typedef ARRAY(CustomBlock *) Members;

// A copy, so that the set can change.
static Members members_of(const BlockSet *set)
{
    Members members = {0};

    MAP_FOR_EACH (entry, set->by_start)
        ARRAY_PUSH(members, entry->value);
    return members;
}

void custom_blocks_free_within(ThreadId thread, BlockSet *set, Range range)
{
    Members members = members_of(set);
    StackId stack = unwind_thread(thread);

    ARRAY_FOR_EACH (member, members)
        if ((*member)->start >= range.start && range_of(*member).end <= range.end)
            release(set, *member, stack);
    ARRAY_FREE(members);
}

void custom_blocks_trim(ThreadId thread, BlockSet *set, Range range)
{
    Members members = members_of(set);
    StackId stack = unwind_thread(thread);

    ARRAY_FOR_EACH (member, members) {
        Range old = range_of(*member);
        Range kept = {max_u64(old.start, range.start), min_u64(old.end, range.end)};
        if (kept.start == old.start && kept.end == old.end)
            continue;
        if (kept.start >= kept.end) {
            release(set, *member, stack);
            continue;
        }
        fences_forbid(old.start, kept.start - old.start);
        fences_forbid(kept.end, old.end - kept.end);
        set_range(set, *member, kept);
    }
    ARRAY_FREE(members);
}

// Inside a block beats beside one; then the nearer or the smaller wins, and then the one seen
// first.
static void consider(CustomBlock *custom, uint64_t address, CustomBlock **best, uint64_t *best_rank)
{
    static const uint64_t BESIDE = (uint64_t)1 << 63;
    Range range = range_of(custom);
    bool is_inside = range.start <= address && address < range.end;
    uint64_t distance = address < range.start ? range.start - address : address + 1 - range.end;
    uint64_t rank = is_inside ? custom->size : BESIDE + distance;

    // A live block cannot be the reason why a byte inside it is forbidden.
    if (is_inside && custom->record.state == BLOCK_LIVE && !shadow_allows(&shadow, address, 1))
        rank = UINT64_MAX - 1;
    if ((is_inside || distance <= max_u64(custom->redzone, heap.settings.redzone)) &&
        rank < *best_rank) {
        *best = custom;
        *best_rank = rank;
    }
}

Block custom_blocks_near(uint64_t address)
{
    CustomBlock *best = NULL;
    uint64_t best_rank = UINT64_MAX;

    for (CustomBlock *custom = live.next; custom != &live; custom = custom->next)
        consider(custom, address, &best, &best_rank);
    for (uint64_t age = 1; age <= min_u64(free_count, REMEMBERED_FREES); age++)
        consider(freed[(free_count - age) % REMEMBERED_FREES], address, &best, &best_rank);
    return best ? view(best) : (Block){0};
}

void custom_blocks_visit_live(BlockVisitor *visit, void *context)
{
    for (CustomBlock *custom = live.next; custom != &live; custom = custom->next)
        visit(context, view(custom));
}

static void append(void *list, Block block)
{
    ARRAY_PUSH(*(BlockList *)list, block);
}

// An outer block comes before those inside it.
static Int compare_blocks(const void *one, const void *other)
{
    const Block *first = one, *second = other;
    int order = compare_u64(first->start, second->start);

    return order ? order : compare_u64(second->size, first->size);
}

BlockList custom_blocks_innermost(void)
{
    BlockList list = {0};
    size_t kept = 0;

    custom_blocks_visit_live(append, &list);
    ARRAY_SORT(list, compare_blocks);
    for (size_t i = 0; i < list.count; i++) {
        Block block = list.items[i];
        if (i + 1 == list.count || list.items[i + 1].start >= block.start + max_u64(block.size, 1))
            list.items[kept++] = block;
    }
    list.count = kept;
    return list;
}
