// A suite's own call of valgrind. The gate's tool takes Valgrind's place, and the suite still gets
// the log, the XML and the exit status that it asked for.
#pragma once

#include "cli/support/words.h"

// ARGUMENTS are those after "valgrind", here and below. Returns the command among them, with the
// full path of its program, or NULL if there is none.
char **valgrind_call_command(char **arguments);

// False for a profiler, whose output the suite goes on to read.
bool valgrind_call_is_replaceable(char *const *arguments);

// Those of its options that the program needs, and with IS_FOR_MEMORY those that the suite needs.
TextList valgrind_call_options(char *const *arguments, bool is_for_memory);

// Returns in a child. The parent waits for it, copies its log and XML from FOLDER to where the
// call wants them, and ends as the child did.
void valgrind_call_relay(char *const *arguments, const char *folder);
