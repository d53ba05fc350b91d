// Links to views of the current part, in the form that address.js reads.
#pragma once

#include "cli/report/sources.h"

// The name of a function of the named profile, with its mark, as a link to its callers and source.
// EVENT may be NULL here and below, and LINE 0.
void link_function(const Sources *sources, const Function *function, uint64_t line,
                   const char *event);

// TEXT, with a link for each "FILE:LINE" in it that the page lists. If two files have
// the same base name, that of PATH is meant; it may be NULL.
void link_lines_in(const Sources *sources, const char *text, const char *path, const char *event);
