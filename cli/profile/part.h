// One of the profiles in a file, while it is being read. Only the reader's own files include this.
#pragma once

#include "cli/profile/input.h"
#include "cli/profile/profile.h"

#define CALLGRIND_FIRST_LINE "# callgrind format"

enum { MOST_EVENTS = 64, MOST_POSITIONS = 8 };

typedef struct {
    Input *input;
    Profile *profile;
    bool keeps_lines;

    // From the header.
    bool is_callgrind_format;
    bool has_calls; // It was written by callcount.
    size_t position_count;
    size_t line_position; // Which of them is the line. MOST_POSITIONS if none is.

    uint64_t sums[MOST_EVENTS]; // Of the self costs so far.
} Part;

// Reads from LINE to the end of the header, and returns the line after it.
char *header_read(Part *part, char *line);

// These read from LINE up to the closing line, and return that line's counts.
const char *cachegrind_read_body(Part *part, char *line);
const char *callgrind_read_body(Part *part, char *line);

// Fails at the end of the file, which comes too early.
char *part_next_line(const Part *part);

Position part_position(const Part *part, const Name *file, uint64_t line);

// Adds the counts in TEXT to the self costs of FUNCTION, which is NULL if none was named yet.
void part_add_costs(Part *part, Function *function, Position position, const char *text);

void part_keep_comment(const Part *part, const char *line);

// Fails unless COUNTS, which come from SOURCE, equal the sums of the self costs.
void part_check_sums(const Part *part, const uint64_t *counts, const char *source);

__attribute__((noreturn)) void part_reject_line(const Part *part, const char *line);
