// Passes what the program does on to the tracker.
#pragma once

#include "callcount/model/tracker.h"
#include "plugin/scratch.h"

// The instructions that have run, up to the end of the last stretch.
#define SCRATCH_CLOCK SCRATCH_FIRST_FOR_TOOL

extern Tracker tracker;

void events_init(void);

// Makes THREAD the tracker's running one.
void events_run_thread(ThreadId thread);

void events_before_signal(ThreadId thread);

// In the child of a fork.
void events_restart(ThreadId survivor);

// Generated code calls these. They all take the stack pointer on arrival at the target.
void on_call(Site *site, const Function *function, Addr sp, uint64_t clock);
void on_passage_call(Site *site, Addr sp);
void on_indirect_call(Site *site, Addr target, Addr sp, uint64_t clock);
void on_direct_jump(Site *site, Addr target, Addr sp, uint64_t clock);
void on_indirect_jump(Site *site, Addr target, Addr sp, uint64_t clock);
void on_return(Addr target, Addr sp, uint64_t clock);
