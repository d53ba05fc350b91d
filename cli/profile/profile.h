// A profile in memory, whichever file it came from. The renderers see nothing else.
#pragma once

#include "base/array.h"
#include "base/names.h"

typedef struct {
    uint64_t calls;
    uint64_t *self, *inclusive; // A count for each event.
} Figures;

typedef struct {
    const Name *object, *file, *name; // "???" where unknown.
    size_t index;                     // In Profile.functions.
    Figures figures;
} Function;

// An edge has calls and inclusive costs, but no self costs.
typedef struct {
    const Function *caller, *callee;
    Figures figures;
} Edge;

#define NO_PATH SIZE_MAX

// Several paths may name the same functions.
typedef struct {
    size_t parent; // An earlier index in Profile.paths, or NO_PATH.
    Function *function;
    uint64_t calls;
    uint64_t *self;
} CallPath;

// A "#" line that the reader has no use for. It may carry data for a renderer.
typedef struct {
    const char *text; // With the "#".
    uint64_t line_number;
    size_t part; // Which of the profiles in the file holds it, from 0.
} Comment;

// A zeroed profile is empty. It owns all that it points to.
typedef struct {
    const Name *source;  // The file that was read, for messages.
    const Name *command; // Of the first part; may be NULL.
    ARRAY(const Name *) descriptions;
    size_t part_count; // How many profiles were added up.
    ARRAY(Comment) comments;

    ARRAY(const Name *) events; // Complete before any figures exist.
    Figures totals;
    ARRAY(Function *) functions;

    // Without these there are no calls, inclusive costs, edges or paths.
    bool has_calls;
    Map edges;
    ARRAY(CallPath) paths;

    Map functions_by_names;
    NameTable names;
    Arena arena;
} Profile;

const Name *profile_name(Profile *profile, const char *text);
const Name *profile_unknown_name(Profile *profile);

// A zero for each event.
uint64_t *profile_new_counts(Profile *profile);
Figures profile_new_figures(Profile *profile);

// These add what is not there yet.
Function *profile_function(Profile *profile, const Name *object, const Name *file,
                           const Name *name);
Edge *profile_edge(Profile *profile, const Function *caller, const Function *callee);

// For counts that are a part of the totals, and so cannot overflow.
void profile_add_counts(const Profile *profile, uint64_t *sums, const uint64_t *counts);

void profile_free(Profile *profile);
