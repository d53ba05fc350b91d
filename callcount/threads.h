// Tells the tracker what happens between blocks: threads, signals, fork, and pauses in
// instrumentation.
#pragma once

#include "callcount/model/tracker.h"
#include "plugin/core.h"

void threads_init(void);

// Makes the thread the tracker's running one, unless instrumentation is off.
void threads_run(ThreadId id);

void threads_before_signal(ThreadId id);

// In the child of a fork.
void threads_keep_only(ThreadId survivor);

bool threads_has_started(ThreadId id);

// COSTS, by event, are all that the thread has run since they were last zeroed.
typedef void ThreadVisitor(ThreadId id, const uint64_t *costs, void *context);
void threads_zero_costs(void);

// Makes each thread that has started the running one in turn. Instrumentation must be on.
void threads_visit(ThreadVisitor *visit, void *context);

// The link of the call that a watch has just caught, before its first instruction; or NULL.
Link *threads_call_being_watched(void);
