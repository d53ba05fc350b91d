// The options that Valgrind takes from outside its command line.
#pragma once

#include "base/array.h"

typedef ARRAY(char *) OptionValues;

// The value of the last option that starts with PREFIX in ~/.valgrindrc, VALGRIND_OPTS and
// ./.valgrindrc, in that order. For host_free, or NULL.
char *default_option(const char *prefix);

// All such values, each for host_free.
OptionValues default_option_values(const char *prefix);
