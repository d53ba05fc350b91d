// The frames of a flame graph: the top-down tree of a profile, weighted by one of its counts.
#pragma once

#include "cli/compare/lineup.h"
#include "cli/render/columns.h"

typedef struct {
    const Name *label;
    size_t depth;
    uint64_t calls;
    uint64_t self, weight; // The weight includes that of the frames below.

    // Of each profile, in a graph of a change. There, self is the larger of own.
    uint64_t own[SIDES], inclusive[SIDES];
} Frame;

typedef struct {
    const char *title; // What was run.
    const char *unit;  // What the weights count.
    unsigned decimals; // Of the weights.
    bool is_time;      // They are nanoseconds.
    ARRAY(const char *) notes;
    uint64_t total;
    bool has_calls; // The frames' calls were counted.

    bool shows_change;
    uint64_t totals[SIDES];

    // Each directly before those below it, and siblings by name. None has a weight of zero.
    ARRAY(Frame) frames;
    NameTable labels;
} Graph;

// WEIGHT is the calls or a self cost. PROFILE must have a call graph, and outlive the graph.
// Where it has no paths they are estimated, and a note says so.
Graph graph_of(const Profile *profile, Column weight, NameStyle style);

// Holds the paths of both profiles, so that one that vanished has a width too. WEIGHT is a column
// of the lineup's joint profile. The lineup must outlive the graph.
Graph graph_of_change(const Lineup *lineup, Column weight, NameStyle style);

// Drops the frames that weigh less than LEAST. No frame outweighs its caller, so a tree is left.
void graph_keep_from(Graph *graph, uint64_t least);

void graph_free(Graph *graph);
