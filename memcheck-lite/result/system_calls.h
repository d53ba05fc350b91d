// What the result file learns from system calls: who opened each descriptor, and the exit status.
#pragma once

#include "memcheck-lite/model/json.h"
#include "plugin/core.h"

void system_calls_start(void);
void system_calls_before(ThreadId thread, UWord number, const UWord *arguments);
void system_calls_after(ThreadId thread);

// Forgets the parent's descriptors.
void system_calls_enter_fork_child(void);

// Null unless the program called exit.
void system_calls_write_exit_status(Json *json);

// Writes the members of an array.
void system_calls_write_open_descriptors(Json *json);
