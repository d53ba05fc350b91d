// Lines such as "main;load;io 1234".
#pragma once

#include "cli/samples/stacks.h"

// Whether LINE ends in a blank and something like a number.
bool folded_stacks_match(const char *line);

// Whether LINE ends in two whole numbers, as in a differential graph. A name may end in one, too.
bool folded_stacks_has_two_counts(const char *line);

// Adds one line, and changes its text.
void folded_stacks_read_line(Stacks *stacks, char *line);
