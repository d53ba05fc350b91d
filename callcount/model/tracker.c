// Keeps the stacks of all threads and coroutines.
#include "callcount/model/tracker.h"

void tracker_init(Tracker *tracker, const Function *coroutine_root)
{
    *tracker = (Tracker){.coroutine_root = coroutine_root};
    tree_init(&tracker->tree);
}

static void free_stacks(Map *stacks)
{
    MAP_FOR_EACH (entry, *stacks)
        stack_free(entry->value);
    map_free(stacks);
}

void tracker_free(Tracker *tracker)
{
    if (tracker->running)
        stack_free(tracker->running);
    free_stacks(&tracker->waiting_threads);
    free_stacks(&tracker->suspended_coroutines);
    tree_free(&tracker->tree);
}

Stack *tracker_new_stack(Tracker *tracker, const Function *root, uint64_t clock)
{
    Tree *tree = &tracker->tree;

    return stack_new(tree_link(tree, tree->origin, &tracker->no_site, root), clock);
}

static void close_paused(Stack *stack)
{
    stack_settle(stack);
    stack_free(stack);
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
}

void tracker_restart(Tracker *tracker, ThreadNumber survivor, uint64_t clock)
{
    tracker_switch_thread(tracker, survivor, clock);
    free_stacks(&tracker->waiting_threads);
    tracker_settle(tracker, clock);
    tree_zero_counts(&tracker->tree);
}

// As if the interrupted instruction had been a call that returns to itself.
void tracker_interrupt(Tracker *tracker, uint64_t address, uint64_t sp)
{
    stack_push_passage(tracker->running, &tracker->no_site, sp - RETURN_ADDRESS_SIZE, address);
}
