// The options that Valgrind takes from outside its command line.
#pragma once

#include "cli/support/words.h"

// The value of the last option that starts with PREFIX in ~/.valgrindrc, VALGRIND_OPTS and
// ./.valgrindrc, in that order. A word, or NULL.
const char *default_option(const char *prefix);

// All such values.
TextList default_option_values(const char *prefix);
