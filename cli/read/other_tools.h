// The liberties that other writers take with Callgrind's format. Whatever callgrind_annotate reads
// is read, with a warning wherever something of the file is lost or in doubt.
#pragma once

#include "cli/read/part.h"

// Xdebug puts this before each run that it appends to a file.
#define XDEBUG_BANNER "==== NEW PROFILING FILE "

typedef enum {
    ODD_LINE,
    ODD_COUNT,
    ODD_NEGATIVE_COUNT,
    ODD_TINY_COUNT,
    ODD_NAME,
    ODD_FORMULA,
    ODD_CALL,
    ODD_LATE_COSTS,
    ODD_EVENTS,
} Oddity;

// Names the current line. Only the first of each ODDITY in a file is told.
__attribute__((format(printf, 3, 4))) void other_tools_warn(const Part *part, Oddity oddity,
                                                            const char *format, ...);

void other_tools_skip_line(const Part *part, const char *line);

// Like input_counts, but the counts may have fractions, signs and units.
size_t other_tools_read_counts(Part *part, const char *text, uint64_t *counts);

// At the end of a part: warns if its summary or its totals show that lines are missing.
void other_tools_check_sums(const Part *part);
