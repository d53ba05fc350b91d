// What the result file learns from system calls: who opened each descriptor, and the exit status.
#pragma once

#include "memcheck-lite/model/json.h"
#include "plugin/core.h"

void system_calls_start(void);

// The core reads or has written this register for a system call.
void system_calls_before_read(ThreadId thread, PtrdiffT offset);
void system_calls_after_write(ThreadId thread, PtrdiffT offset);

// Forgets the parent's descriptors.
void system_calls_enter_fork_child(void);

// Null unless the program called exit.
void system_calls_write_exit_status(Json *json);

// Writes the members of an array.
void system_calls_write_open_descriptors(Json *json);
