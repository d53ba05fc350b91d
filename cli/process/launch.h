// Replaces this process by Valgrind. ARGUMENTS is a command line without the command's own name,
// and ends with NULL.
#pragma once

#include "cli/process/spawn.h"
#include "cli/process/tools.h"

#define TOOL_OPTION "--tool="

// The number of Valgrind's options at the start of ARGUMENTS. The rest belongs to the program.
int launch_count_options(char *const *arguments);

// Whether one of those is among OPTIONS, which end with NULL.
bool launch_has_option(char *const *arguments, const char *const *options);

// The value of the last of those options that starts with PREFIX, or NULL.
const char *launch_option(char *const *arguments, const char *prefix);

// Runs TOOL, whatever --tool says. With STOCK_NAMES, it has the stock tool's file names and
// defaults.
__attribute__((noreturn)) void launch_plugin(const Tool *tool, bool stock_names,
                                             char *const *arguments);

// Starts Valgrind's --help for TOOL beside this process, as spawn_piped does.
pid_t launch_plugin_help(const Tool *tool, int *output);

// Runs the stock tool NAME, and leaves the environment as it is.
__attribute__((noreturn)) void launch_stock(const char *name, char *const *arguments);
