// Hands a 32-bit program, which no plugin can run, to a stock tool.
#pragma once

#include <stdbool.h>

// Whether the stock launcher has started this program in the place of a plugin for 32 bits, as it
// does for a traced child.
bool handover_is_due(void);

// Becomes the stock tool NAME, or fails with the remedy. ARGUMENTS are as for launch.h.
__attribute__((noreturn)) void handover_to_stock(const char *name, char *const *arguments);

// Fails, for a tool that was asked for by its own name.
__attribute__((noreturn)) void handover_refuse(char *const *arguments);
