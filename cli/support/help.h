// The pieces of a --help text. man/from-help.awk and the bash completion read their layout.
#pragma once

#include <stdio.h>

// VALUES is NULL for a flag.
void help_print_option(const char *name, const char *values, const char *help);

// EXAMPLES has a command on each line, after a line with "# " that says what it does.
void help_print_examples(FILE *out, const char *examples);

// A word: "unknown KIND 'TYPED'", and a pointer to the help of COMMAND. That and SUGGESTION may be
// NULL.
const char *help_describe_unknown(const char *kind, const char *typed, const char *suggestion,
                                  const char *command);
