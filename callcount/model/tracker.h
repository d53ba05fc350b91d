// Follows the program through calls, returns, jumps, signals and threads.
//
// The function of the top frame is always the one that is running. The two common events, a call
// and the return that matches it, are inline here; everything else is a Transfer.
//
// SP is always the stack pointer on arrival, and CLOCK the instructions that all threads have run.
#pragma once

#include "callcount/model/stack.h"

typedef uint64_t ThreadNumber; // Not 0.

typedef struct {
    Stack *running; // NULL between threads.
    Tree tree;
    ThreadNumber running_thread;
    Map waiting_threads;      // Their stacks, by number.
    Map suspended_coroutines; // Their stacks, by the stack pointer of the top frame.
    const Function *coroutine_root;
    Site no_site;
} Tracker;

typedef enum { BY_DIRECT_JUMP, BY_INDIRECT_JUMP, BY_RETURN } TransferKind;

typedef struct {
    TransferKind kind;
    Site *site;
    const Code *code; // At the target.
    uint64_t target, sp, clock;
} Transfer;

// COROUTINE_ROOT stands as the caller of whatever starts on a new stack.
void tracker_init(Tracker *tracker, const Function *coroutine_root);
void tracker_free(Tracker *tracker);

// Returns false, with no thread running, if THREAD has yet to be started.
bool tracker_switch_thread(Tracker *tracker, ThreadNumber thread, uint64_t clock);
void tracker_start_thread(Tracker *tracker, ThreadNumber thread, const Function *first,
                          uint64_t clock);
void tracker_end_thread(Tracker *tracker, ThreadNumber thread, uint64_t clock);

// Brings the cost of every link up to date.
void tracker_settle(Tracker *tracker, uint64_t clock);

// For the child of a fork: counts from zero, with SURVIVOR's frames still open.
void tracker_restart(Tracker *tracker, ThreadNumber survivor, uint64_t clock);

// Between this and the call of the handler, nothing runs. Report sigreturn as a return.
void tracker_interrupt(Tracker *tracker, uint64_t address, uint64_t sp);

// Puts STACK, which is new or resumed, in place of the running one and keeps that for later.
void tracker_switch_stack(Tracker *tracker, Stack *stack, uint64_t clock);

// A running stack with one frame, which counts no call.
Stack *tracker_new_stack(Tracker *tracker, const Function *root, uint64_t clock);

// Counts a call from the running function.
ALWAYS_INLINE Link *tracker_count_call(Tracker *tracker, Site *site, const Function *function)
{
    Node *caller = tracker->running->top->node;
    Link *link = site->recent_link;

    if (!link || link->caller != caller || link->function != function)
        site->recent_link = link = tree_link(&tracker->tree, caller, site, function);
    link->calls++;
    return link;
}

ALWAYS_INLINE void tracker_call(Tracker *tracker, Site *site, const Function *function, uint64_t sp,
                                uint64_t clock)
{
    Link *link = tracker_count_call(tracker, site, function);

    stack_push_call(tracker->running, link, sp, site->next_address, clock);
}

// A call of a stub, or of a label within the calling function. It counts only if it leads on to
// a function.
ALWAYS_INLINE void tracker_call_passage(Tracker *tracker, Site *site, uint64_t sp)
{
    Stack *stack = tracker->running;

    // Code that pops its return address leaves a passage behind each time.
    if (RARELY(stack->top->sp == sp && !stack->top->link))
        stack->top--;
    stack_push_passage(stack, site, sp, site->next_address);
}

// Returns false, having done nothing, unless this is the return of the top frame.
ALWAYS_INLINE bool tracker_try_return(Tracker *tracker, uint64_t target, uint64_t sp,
                                      uint64_t clock)
{
    if (RARELY(!frame_returns_to(tracker->running->top, target, sp)))
        return false;
    stack_return(tracker->running, clock);
    return true;
}

// A jump that leaves its code, or any return.
void tracker_transfer(Tracker *tracker, const Transfer *transfer);
