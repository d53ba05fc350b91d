// What the core does to the program's memory and registers: system calls, signals, mappings.
#pragma once

#include "plugin/core.h"

// Takes those of the core's events that only this mode needs.
void events_follow(void);
void events_enter_thread(ThreadId thread);

// The core has one callback for this, which the result file needs too.
void events_after_register_write(ThreadId thread, PtrdiffT offset, SizeT size);
