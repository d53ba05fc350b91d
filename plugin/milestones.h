// Tells the gate how far the program got: see base/milestones.h. Silent without --milestones.
#pragma once

#include "plugin/core.h"

void milestones_add_options(void);

// Whether the next function still has anything to do.
bool milestones_watch_blocks(void);

// THREAD is about to run the block at ADDRESS for the first time.
void milestones_before_block(ThreadId thread, Addr address);

// False while a jump that VEX followed would hide the call that names main.
bool milestones_allow_chasing(void);

void milestones_before_syscall(ThreadId thread, UInt number, const UWord *arguments);

// NAME is one of the MILESTONE_ texts.
void milestones_note(const char *name, const char *value);
