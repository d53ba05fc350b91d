#pragma once

#include "cli/support/words.h"

// COMMAND as one line that is the same in another checkout and on another machine. A word.
const char *command_line_describe(TextList command);
