// The "#explain" comments of a profile, added up over its parts. See docs/explanations.md.
#pragma once

#include "cli/names/name_styles.h"
#include "cli/read/explained_sharing.h"

// Misses that are charged to one thing. Those on data have no causes.
typedef struct Blame {
    const Name *name; // Of the function or the data.
    const Name *kind; // Of data, "heap"; of a line's accesses, "reads"; of a function, its file.
    uint64_t misses[LEVELS];
    uint64_t causes[LEVELS][CAUSES];
    uint64_t weight; // What ranks it: the cost of a line, and otherwise the D1 misses.
    size_t order;    // In the file; settles ties.
    bool is_inlined; // The function is.
} Blame;

typedef ARRAY(Blame *) BlameList;

// The reads or the writes of one source line, or both of the whole allocator.
typedef struct {
    Blame blame;
    const Name *file;
    uint64_t number;
    D1Shape d1;
    uint64_t bytes_fetched, bytes_used;
    uint64_t stride, stride_misses; // Without its sign.
    MissDelays delays;
    uint64_t cycles, tlb_cycles; // Estimated; zero if the profile has no estimate.
    BlameList data;
    bool is_allocator;
} LineBlame;

// The lists are sorted, most weight first.
typedef struct {
    Blame data_total, fetch_total;
    BlameList functions, data;
    BlameList lines; // Each is the start of a LineBlame.
    uint64_t weight_of_lines, cycles_of_run;
    ExplainedSharing sharing;
    NameTable names;
    Arena arena;
} Explanation;

// Fails on a malformed line. The result has no lines if the profile has no such comments. Lines
// have a cost if the estimates have been added to PROFILE.
Explanation explanation_read(const Profile *profile);
void explanation_free(Explanation *explanation);

// How many of LIST have more than LEAST_PERCENT of the TOTAL weight. The first always counts.
size_t explanation_rows_shown(const BlameList *list, uint64_t total, size_t most_rows,
                              uint64_t least_percent);

// A word: the name of FUNCTION, its file if it has a namesake, and its mark if it is inlined.
const char *explanation_function_label(const Explanation *explanation, const Blame *function,
                                       NameStyle style);
