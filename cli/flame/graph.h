// The frames of a flame graph: a tree of paths, weighted by one of its counts.
#pragma once

#include "cli/flame/path_tree.h"

#define GRAPH_ESTIMATE_NOTE \
    "Paths are estimated from Callgrind's call graph, and some may never have run"

// What sets a frame apart from those of ordinary functions.
typedef enum { MARK_KERNEL = 1, MARK_INLINED = 2 } FrameMarks;

typedef struct {
    const Name *label;
    FrameMarks marks;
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
    bool has_calls;   // The frames' calls were counted.
    FrameMarks marks; // Of any path, whatever its weight.

    bool shows_change;
    uint64_t totals[SIDES];

    // Each directly before those below it, and siblings by name. None has a weight of zero.
    ARRAY(Frame) frames;
    NameTable labels; // Numbered in the order of their first frames.
} Graph;

// WEIGHT is the calls or a self cost. PROFILE must have a call graph, and outlive the graph.
// Where it has no paths they are estimated, and a note says so.
Graph graph_of(const Profile *profile, Column weight, NameStyle style);

// Holds the paths of both profiles, so that one that vanished has a width too. WEIGHT is a column
// of the lineup's joint profile. The lineup must outlive the graph.
Graph graph_of_change(const Lineup *lineup, Column weight, NameStyle style);

// WEIGHT is an index among those of the tree.
Graph graph_of_tree(const PathTree *tree, size_t weight);

// What WEIGHT counts: "Ir", "calls", "bytes at the peak".
const char *graph_unit(const Profile *profile, Column weight, bool is_heap);

// FUNCTION may be NULL.
FrameMarks graph_marks_of(const Function *function);

void graph_free(Graph *graph);
