// Keeps the stacks of all threads and coroutines.
#include "callcount/model/tracker.h"

static size_t recent_count(const Tracker *tracker)
{
    return tracker->recent_mask / sizeof(RecentLink) + 1;
}

static void set_recent_count(Tracker *tracker, size_t count)
{
    tracker->recent_mask = (count - 1) * sizeof(RecentLink);
}

void tracker_init(Tracker *tracker, TrackerSettings settings)
{
    tracker->settings = settings;
    tracker->call_weight = 1;
    set_recent_count(tracker, FEWEST_RECENT_LINKS);
    tree_init(&tracker->tree, settings.event_count, settings.most_paths);
}

Stack *tracker_new_stack(Tracker *tracker, const Function *root, uint64_t clock)
{
    ThreadNumber thread =
        tracker->settings.separates_threads ? tracker->running_thread : ALL_THREADS;

    return stack_new(tree_root_link(&tracker->tree, thread, root), tracker->tree.event_count,
                     clock);
}

static void close_paused(Stack *stack)
{
    stack_settle(stack);
    stack_free(stack);
}

static void close_all(Map *stacks)
{
    MAP_FOR_EACH (entry, *stacks)
        close_paused(entry->value);
    map_free(stacks);
}

bool tracker_switch_thread(Tracker *tracker, ThreadNumber thread, uint64_t clock)
{
    if (tracker->running) {
        if (thread == tracker->running_thread)
            return true;
        stack_pause(tracker->running, clock);
        map_put(&tracker->waiting_threads, tracker->running_thread, 0, tracker->running);
    }
    tracker->running = map_remove(&tracker->waiting_threads, thread, 0);
    tracker->running_thread = thread;
    if (tracker->running)
        stack_resume(tracker->running, clock);
    return tracker->running != NULL;
}

void tracker_start_thread(Tracker *tracker, ThreadNumber thread, const Function *first,
                          uint64_t clock)
{
    tracker_end_thread(tracker, thread, clock);
    tracker->running = tracker_new_stack(tracker, first, clock);
}

void tracker_end_thread(Tracker *tracker, ThreadNumber thread, uint64_t clock)
{
    if (!tracker_switch_thread(tracker, thread, clock))
        return;
    stack_pause(tracker->running, clock);
    close_paused(tracker->running);
    tracker->running = NULL;
}

void tracker_end_all(Tracker *tracker, uint64_t clock)
{
    tracker_end_thread(tracker, tracker->running_thread, clock);
    close_all(&tracker->waiting_threads);
    close_all(&tracker->suspended_coroutines);
}

void tracker_end_other_threads(Tracker *tracker, ThreadNumber survivor, uint64_t clock)
{
    tracker_switch_thread(tracker, survivor, clock);
    close_all(&tracker->waiting_threads);
}

void tracker_switch_stack(Tracker *tracker, Stack *stack, uint64_t clock)
{
    Stack *left = tracker->running;

    // A stack that was left at the same place is dead: its memory has been used again.
    Stack *dead = map_get(&tracker->suspended_coroutines, left->top->sp, 0);
    if (dead)
        close_paused(dead);
    stack_pause(left, clock);
    map_put(&tracker->suspended_coroutines, left->top->sp, 0, left);
    tracker->running = stack;
}

void tracker_settle(Tracker *tracker, uint64_t clock)
{
    if (tracker->running) {
        stack_pause(tracker->running, clock);
        stack_settle(tracker->running);
    }
    MAP_FOR_EACH (entry, tracker->waiting_threads)
        stack_settle(entry->value);
    MAP_FOR_EACH (entry, tracker->suspended_coroutines)
        stack_settle(entry->value);
    tree_place_folded_nodes(&tracker->tree);
}

void tracker_zero(Tracker *tracker, uint64_t clock)
{
    tracker_settle(tracker, clock);
    tree_zero_counts(&tracker->tree);
}

void tracker_forget_targets(Tracker *tracker)
{
    for (size_t i = 0; tracker->has_recent_links && i < recent_count(tracker); i++)
        tracker->recent_links[i].caller = NULL;
    tracker->has_recent_links = false;
}

// After the table has grown, a link may lie where no lookup finds it. It is then remembered anew.
static Link *remember(Tracker *tracker, Link *link, uint64_t entry, uint64_t mark)
{
    size_t count = recent_count(tracker);

    if (!entry)
        return link;
    if (count < tracker->tree.links.count && count < MOST_RECENT_LINKS)
        set_recent_count(tracker, 2 * count);
    size_t index = tracker_recent_index(tracker, link->caller, link->site, entry);
    if (tracker->recent_links[index].caller)
        tracker->recent_links[index ^ 1] = tracker->recent_links[index];
    tracker->recent_links[index] = (RecentLink){link->caller, link->site, entry | mark, link};
    tracker->has_recent_links = true;
    return link;
}

// The stack has to hear of every call now, so recent links get a mark that hides them from the
// shortcuts. It also tells a recursive link from its twin.
static Link *link_when_full(Tracker *tracker, const Site *site, const Function *function,
                            uint64_t entry)
{
    Stack *stack = tracker->running;
    Node *caller = stack->top->node;
    bool is_recursive = stack_prepare_to_enter(stack, function);
    uint64_t mark = (uint64_t)(1 + is_recursive) << 62;

    if (!tracker->is_folding)
        tracker_forget_targets(tracker);
    tracker->is_folding = true;
    const RecentLink *recent = tracker_find_recent(tracker, caller, site, entry, mark);
    if (recent)
        return recent->link;
    Link *link = tree_link_when_full(&tracker->tree, caller, site, function, stack->root->node,
                                     is_recursive);
    return remember(tracker, link, entry, mark);
}

Link *tracker_link(Tracker *tracker, const Site *site, const Function *function, uint64_t entry)
{
    if (tree_is_full(&tracker->tree))
        return link_when_full(tracker, site, function, entry);
    Link *link = tree_link(&tracker->tree, tracker->running->top->node, site, function);
    return remember(tracker, link, entry, 0);
}

void tracker_adopt_frame(Tracker *tracker, const Function *function, uint64_t sp,
                         uint64_t return_address, uint64_t clock)
{
    Link *link = tracker_link(tracker, &tracker->no_site, function, 0);

    stack_make_room(tracker->running);
    stack_push_call(tracker->running, link, sp, return_address, clock);
}

void tracker_call_passage(Tracker *tracker, const Site *site, uint64_t sp)
{
    Stack *stack = tracker->running;

    // Code that pops its return address leaves a passage behind each time.
    if (stack->top->sp == sp && !stack->top->link)
        stack->top--;
    stack_make_room(stack);
    stack_push_passage(stack, site, sp, site->next_address);
}

// As if the interrupted instruction had been a call that returns to itself.
void tracker_interrupt(Tracker *tracker, uint64_t address, uint64_t sp)
{
    stack_make_room(tracker->running);
    stack_push_passage(tracker->running, &tracker->no_site, sp - RETURN_ADDRESS_SIZE, address);
}
