// The options that Valgrind takes from outside its command line.
#pragma once

// The value of the last option that starts with PREFIX in ~/.valgrindrc, VALGRIND_OPTS and
// ./.valgrindrc, in that order. For host_free, or NULL.
char *default_option(const char *prefix);
