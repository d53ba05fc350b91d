// Cuts the profile of a process into parts: each dump writes the counts so far and zeroes them.
//
// --dump-before, --dump-after, --zero-before and Callgrind's client requests lead here, and then to
// the tool's Profiler.start_part.
#pragma once

#include "plugin/output.h"

// Call before profiler_init if the tool's format allows several parts in one file.
void dumps_offer_combining(void);

// For the header. The number of the part being written, from 1.
uint64_t dumps_part_number(void);

// Why the profile is being written; NULL at the end of a process that made no dump.
const char *dumps_trigger(void);

// Whether the profile is going to an onlooker. So does any message that is printed meanwhile.
bool dumps_is_snapshot(void);

// Writes what a checkpoint would hold. Counts and files stay as they are. Usable between blocks.
void dumps_write_snapshot(Writer *writer);

// Usable between blocks and from helpers that declare their use of the scratch words.
void dumps_write(const char *reason);
void dumps_zero(void);

// For the profiler's frame.
void dumps_init(const OutputContents *profile, void (*zero_counts)(void));
void dumps_write_checkpoint(void);
void dumps_write_last(Ending ending);
void dumps_restart_in_child(void);

bool dumps_are_combined(void);
