// Errors of instructions that lie ahead in the running block. Accesses are tested in groups, and
// each error waits for its turn, so that the reports are those of one test for each access.
#pragma once

#include "plugin/core.h"

// A group is about to be judged, whose first access belongs to the instruction at IP.
void waiting_begin_group(Addr ip);
void waiting_add(Addr ip, uint64_t address, uint64_t size, bool is_write);
void waiting_end_group(Addr ip);

// The block stopped at IP, so its later accesses never happen.
void waiting_cut_short(Addr ip);

extern unsigned waiting_count;
void waiting_report_all(void);

// Call before anything else is reported, and before the heap changes.
ALWAYS_INLINE void waiting_flush(void)
{
    if (RARELY(waiting_count))
        waiting_report_all();
}
