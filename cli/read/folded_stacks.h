// Lines such as "main;load;io 1234".
#pragma once

#include "cli/read/stacks.h"

// How `flame --folded` writes a ";" within a name, and a "#" that would start a comment.
#define FOLDED_SEPARATOR "\\x3b"
#define FOLDED_COMMENT_MARK "\\x23"

// Ends the name of a frame that was inlined into the one before it, as in FlameGraph's scripts.
#define FOLDED_INLINED_MARK "_[i]"

// Whether all of TEXT is something like a number: "12", "0.5", "1e-05", or "-1".
bool folded_stacks_is_weight(const char *text);

// Whether LINE ends in a blank and such a number.
bool folded_stacks_match(const char *line);

// "#run;work 12" is a stack, and "# samples: 12" is not.
bool folded_stacks_is_comment(const char *line);

// These take the number of blanks that LINE had before it: a sample without frames is " 3".

// Whether LINE ends in two numbers, as in a differential graph. A name may end in one, too.
bool folded_stacks_has_two_counts(const char *line, size_t indent);

// Adds one line, and changes its text.
void folded_stacks_read_line(Stacks *stacks, char *line, size_t indent);
