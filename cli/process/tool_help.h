#pragma once

#include "cli/process/tools.h"

// Prints the --help of TOOL: the options that its plugin lists, without the core's two hundred
// lines.
void tool_help_print(const Tool *tool);
