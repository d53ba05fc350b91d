// The frames of a flame graph: the top-down tree of a profile, weighted by one of its counts.
#pragma once

#include "cli/render/columns.h"

typedef struct {
    const Name *label;
    size_t depth;
    uint64_t calls;
    uint64_t self, weight; // The weight includes that of the frames below.
} Frame;

typedef struct {
    const char *title; // What was run.
    const char *unit;  // What the weights count.
    ARRAY(const char *) notes;
    uint64_t total;

    // Each directly before those below it, and siblings by name. None has a weight of zero.
    ARRAY(Frame) frames;
    NameTable labels;
} Graph;

// WEIGHT is the calls or a self cost. PROFILE must outlive the graph.
Graph graph_of(const Profile *profile, Column weight);
void graph_free(Graph *graph);
