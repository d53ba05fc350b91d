// What Valgrind refuses a program that the kernel would have granted: address space, and system
// calls that it does not know. The program gets an error, and may cope.
#pragma once

#include "base/obstacles.h"
#include "plugin/core.h"

void refusals_add_options(void);

void refusals_before_syscall(ThreadId thread, UInt number, const UWord *arguments);
void refusals_after_syscall(UInt number, const UWord *arguments, SysRes result);

// LENGTH bytes with that PROTECTION could not be mapped for the program.
void refusals_note_mapping(UWord length, UWord protection);

// At the end: whether the program was refused memory, and did not make up for it.
bool refusals_held_the_program_back(void);

// At the end: the problem for which the run fails although the program exits with 0, or NULL.
const char *refusals_overruled_success(void);

// At the end: says what was refused, if anything.
void refusals_explain(void);

// The cause, if the core's own memory has run out.
Obstacle refusals_of_own_memory(void);
