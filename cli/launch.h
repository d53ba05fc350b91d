// Replaces this process by Valgrind. ARGUMENTS is a command line without the command's own name,
// and ends with NULL.
#pragma once

#include "cli/tools.h"

// The number of Valgrind's options at the start of ARGUMENTS. The rest belongs to the program.
int launch_count_options(char *const *arguments);

// The value of the last --tool among those options, or NULL. Like the stock launcher, this does not
// look at VALGRIND_OPTS or .valgrindrc.
const char *launch_requested_tool(char *const *arguments);

// Runs TOOL, whatever --tool says. With STOCK_NAMES, output files are named as the stock tool's.
__attribute__((noreturn)) void launch_plugin(const Tool *tool, bool stock_names,
                                             char *const *arguments);

// Leaves the arguments and the environment as they are.
__attribute__((noreturn)) void launch_stock(char *const *arguments);
