// The subcommands. ARGUMENTS is what follows the command's name, and ends with NULL.
#pragma once

#include "cli/process/tools.h"

__attribute__((noreturn)) void command_run_tool(const Tool *tool, char **arguments);
int command_annotate(char **arguments);
int command_diff(char **arguments);
int command_doctor(char **arguments);
int command_flame(char **arguments);
int command_gate(char **arguments);
int command_merge(char **arguments);
int command_report(char **arguments);
int command_stat(char **arguments);
int command_top(char **arguments);
