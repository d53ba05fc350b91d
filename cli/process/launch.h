// Replaces this process by Valgrind. ARGUMENTS is a command line without the command's own name,
// and ends with NULL.
#pragma once

#include "cli/process/executable.h"
#include "cli/process/spawn.h"
#include "cli/process/tools.h"

#define TOOL_OPTION "--tool="
#define STOCK_NAMES_OPTION "--stock-names=yes"

// The number of Valgrind's options at the start of ARGUMENTS. The rest belongs to the program.
int launch_count_options(char *const *arguments);

// Whether one of those is among OPTIONS, which end with NULL.
bool launch_has_option(char *const *arguments, const char *const *options);

// The value of the last of those options that starts with PREFIX, or NULL.
const char *launch_option(char *const *arguments, const char *prefix);

// A file's name with Valgrind's %p, %q{VARIABLE} and %%. It refuses any other use of the sign.
const char *launch_expand(const char *pattern, pid_t pid);

// The program that follows those options. Its path is NULL if there is none to run.
Executable launch_program(char *const *arguments);

const char *launch_plugin_path(const Tool *tool);

// Fails with the cause and the remedy if PLUGIN and PROGRAM cannot even be loaded together.
void launch_refuse_unloadable(const char *plugin, const Executable *program);

// Runs TOOL, whatever --tool says. With STOCK_NAMES, it has the stock tool's file names and
// defaults.
__attribute__((noreturn)) void launch_plugin(const Tool *tool, bool stock_names,
                                             char *const *arguments);

// Starts Valgrind's --help for TOOL beside this process, as spawn_piped does.
pid_t launch_plugin_help(const Tool *tool, int *output);

// Runs the stock tool NAME: that of our own Valgrind, or of the one with that LAUNCHER. An
// installed Valgrind gets the environment as it is.
__attribute__((noreturn)) void launch_stock(const char *name, char *const *arguments);
__attribute__((noreturn)) void launch_other(const char *launcher, const char *name,
                                            char *const *arguments);
