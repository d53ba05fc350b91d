// Lines such as "main;load;io 1234".
#pragma once

#include "cli/samples/stacks.h"

// Whether LINE ends in a blank and something like a number.
bool folded_stacks_match(const char *line);

// Adds one line, and changes its text.
void folded_stacks_read_line(Stacks *stacks, char *line);
