#include "callcount/amd64/routines.h"
#include "callcount/code_map.h"
#include "callcount/collected.h"
#include "callcount/events.h"
#include "engine/counts.h"

#define CHECK(place, expected) _Static_assert((place) == (expected), "routines.h: " #expected)

CHECK(offsetof(Tracker, recent_links), 0);
CHECK(offsetof(Tracker, recent_mask), TRACKER_RECENT_MASK);
CHECK(offsetof(Tracker, is_folding), TRACKER_IS_FOLDING);
CHECK(offsetof(Tracker, call_weight), TRACKER_CALL_WEIGHT);
CHECK(offsetof(Tracker, outermost.notes.items), TRACKER_NOTES);
CHECK(offsetof(Program, numbered_sites.items), PROGRAM_NUMBERED_SITES);
CHECK(SCRATCH_PLT_CALL * sizeof(uint64_t), SCRATCH_PLT_CALL_OFFSET);
CHECK(offsetof(RecentLink, key), RECENT_KEY);
CHECK(offsetof(RecentLink, target), RECENT_TARGET);
CHECK(offsetof(RecentLink, link), RECENT_LINK);
CHECK(offsetof(RecentLink, callee), RECENT_CALLEE);
CHECK(sizeof(RecentLink), RECENT_SIZE);
CHECK(MARK_OF_FULL_TREE, RECENT_IS_MARKED);
CHECK(MARK_OF_RECURSION, RECENT_IS_RECURSIVE);
CHECK(offsetof(Site, key), SITE_KEY);
CHECK(SITE_NUMBER_SHIFT, KEY_NUMBER_SHIFT);
CHECK(offsetof(OutermostNote, stack_number), NOTE_STACK_NUMBER);
CHECK(offsetof(OutermostNote, offset), NOTE_OFFSET);
CHECK(sizeof(OutermostNote), 1 << NOTE_SHIFT);
CHECK(offsetof(RoutinesStack, top), STACK_TOP);
CHECK(offsetof(RoutinesStack, last), STACK_LAST);
CHECK(offsetof(RoutinesStack, root), STACK_ROOT);
CHECK(offsetof(RoutinesStack, number), STACK_NUMBER);
CHECK(offsetof(RoutinesStack, row_bias), STACK_ROW_BIAS);
CHECK(offsetof(RoutinesStack, has_branches), STACK_HAS_BRANCHES);
CHECK(EVENT_TLBM, UNPAIRED_EVENT);
CHECK(EVENT_COUNT, 16);
CHECK(MOST_EVENTS, 20);
CHECK(offsetof(Frame, sp), FRAME_SP);
CHECK(offsetof(Frame, return_address), FRAME_RETURN_ADDRESS);
CHECK(offsetof(Frame, node), FRAME_NODE);
CHECK(offsetof(Frame, link), FRAME_LINK);
CHECK(offsetof(Frame, entered), FRAME_ENTERED);
CHECK(offsetof(Frame, site), FRAME_SITE);
CHECK(sizeof(Frame), FRAME_SIZE);
CHECK(offsetof(Node, function), NODE_FUNCTION);
CHECK(offsetof(Link, function_id), LINK_FUNCTION_ID);
CHECK(offsetof(Link, is_recursive), LINK_IS_RECURSIVE);
CHECK(offsetof(Link, calls), LINK_CALLS);
CHECK(offsetof(Link, costs), LINK_COST);

RoutinesStack routines_stack;

// Turns the simulation's totals into the stack's own, or back.
static void shift_totals(const Stack *stack, int64_t direction)
{
    const SimulatedTime *time = stack->simulated;

    for (size_t event = 1; time && stack->time_paused && event < time->event_count; event++)
        engine_banks.counting.totals[event] += (uint64_t)direction * time->time_paused[event];
}

// There is no running stack while instrumentation is off, and no routine runs.
void routines_copy_stack_in(void)
{
    const Stack *stack = tracker.running;

    if (!stack)
        return;
    routines_stack = (RoutinesStack){stack->top, stack->last, stack->root, stack->number,
                                     .time = scratch_words[SCRATCH_CLOCK] - stack->time_paused};
    if (stack->simulated) {
        routines_stack.row_bias = (uintptr_t)stack->simulated->entered - 4 * (uintptr_t)stack->root;
        routines_stack.has_branches = stack->simulated->event_count > EVENT_BC;
        shift_totals(stack, -1);
    }
}

void routines_copy_stack_out(void)
{
    Stack *stack = tracker.running;

    if (stack) {
        stack->top = routines_stack.top;
        scratch_words[SCRATCH_CLOCK] = routines_stack.time + stack->time_paused;
        shift_totals(stack, 1);
    }
}

static uint64_t now(void)
{
    return scratch_words[SCRATCH_CLOCK];
}

static uint64_t target_of(const Site *site)
{
    return site->target;
}

void helper_direct_call(const void *site, uint64_t target UNUSED, uint64_t sp, uint64_t time UNUSED)
{
    on_transfer(site, target_of(site), sp, now(), BY_CALL);
}

void helper_indirect_call(const void *site, uint64_t target, uint64_t sp, uint64_t time UNUSED)
{
    on_transfer(site, target, sp, now(), BY_CALL);
}

void helper_passage_call(const void *site, uint64_t target UNUSED, uint64_t sp,
                         uint64_t time UNUSED)
{
    on_passage_call(site, sp);
}

void helper_direct_jump(const void *site, uint64_t target UNUSED, uint64_t sp, uint64_t time UNUSED)
{
    on_direct_jump(site, target_of(site), sp, now());
}

void helper_indirect_jump(const void *site, uint64_t target, uint64_t sp, uint64_t time UNUSED)
{
    on_indirect_jump(site, target, sp, now());
}

void helper_jump_to_stub(const void *site, uint64_t target UNUSED, uint64_t sp,
                         uint64_t time UNUSED)
{
    on_jump_to_stub(site, target_of(site), sp, now());
}

void helper_stub_jump(const void *site, uint64_t target, uint64_t sp, uint64_t time UNUSED)
{
    const Site *plt_call = (const Site *)scratch_words[SCRATCH_PLT_CALL];

    scratch_words[SCRATCH_PLT_CALL] = 0;
    on_stub_jump(site, target, sp, now(), plt_call);
}

void helper_bus_event(const void *site, uint64_t target UNUSED, uint64_t sp, uint64_t time UNUSED)
{
    collected_count_bus_event(site);
    if (target_of(site))
        on_transfer(site, target_of(site), sp, now(), BY_DIRECT_JUMP);
}

void helper_return(const void *site UNUSED, uint64_t target, uint64_t sp, uint64_t time UNUSED)
{
    on_any_return(target, sp, now());
}
