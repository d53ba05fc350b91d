#pragma once

#include <stddef.h>

// The COUNT words of COMMAND as one line that is the same in another checkout and on another
// machine. A word.
const char *command_line_describe(const char *const *command, size_t count);
