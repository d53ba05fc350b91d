// Adds sampled stacks up into the paths, lines and call sites of a profile. For readers and top.
#pragma once

#include "cli/read/reader.h"
#include "cli/support/compact_index.h"
#include "cli/support/input.h"
#include "cli/symbols/binary.h"

enum { MOST_FRAMES = 10000 };

// The event of samples that name none.
#define PLAIN_SAMPLES "samples"

typedef struct {
    const Name *name;
    uint64_t samples, total;
    ARRAY(uint64_t) weights; // By node, as far as any has one.
} SampledEvent;

// What is unknown is NULL or 0.
typedef struct {
    const Name *object, *name;
    Position home;     // Where the function is declared.
    Position position; // Where it is at.
    uint64_t address;  // As linked. In a caller, it lies anywhere within the call.
    bool is_inlined;   // Into the frame that calls it.
} SampledFrame;

// Where a physical function is at, as far as the profile is to show that.
typedef struct {
    Position position;
    const InlinedCall *chain;
    uint64_t address;
} StackSpot;

// Stacks that agree in all their spots end in one node. A path has one node or more.
typedef struct {
    size_t parent; // An earlier node, or NO_PATH.
    uint64_t thread;
    Function *function;
    const StackSpot *spot; // NULL if nothing is known. Each function has its own.
} StackNode;

// Zeroed but for the first three members at first. It must not move.
typedef struct {
    Profile *profile;
    const Input *input;
    ProfileDetail detail;
    ARRAY(SampledFrame) frames; // Of the stack being read.
    ARRAY(SampledEvent) events;
    ARRAY(StackNode) nodes;
    CompactIndex node_index; // By the parent, or the thread of a root, and the spot or function.
    Map positions, spots;
    ARRAY(long double) fractions; // By node, as far as any has one.
    unsigned decimals;
    bool has_addresses; // Then all costs are those of instructions, if only of the address 0.
    Arena arena;
} Stacks;

typedef enum { CALLERS_FIRST, CALLEES_FIRST } FrameOrder;

typedef struct {
    const Name *event;
    uint64_t thread, samples, weight;
} SampleCount;

// The index of the path that goes on from PARENT to FUNCTION. A new one has no figures yet. PATHS
// is zeroed at first, and knows all of the profile's.
size_t stacks_extend_path(Profile *profile, CompactIndex *paths, size_t parent, Function *function,
                          uint64_t thread);

void stacks_push_frame(Stacks *stacks, SampledFrame frame);

// Pushes the frames at ADDRESS of OBJECT, callees first. Each argument may be NULL, or NO_ADDRESS.
void stacks_push_place(Stacks *stacks, const char *object, uint64_t address,
                       const CodePlace *place);

// Gives the profile that event, even if it gets no sample.
SampledEvent *stacks_event(Stacks *stacks, const Name *name);

// Charges COUNT to the frames pushed since the last call, or to an unknown function if none was.
// Returns the index of their node.
size_t stacks_add(Stacks *stacks, FrameOrder order, SampleCount count);

// Adds to the weight of NODE, where there is only one event. Set Stacks.decimals too.
void stacks_add_fraction(Stacks *stacks, size_t node, long double fraction);

// Gives the profile its events and figures, and frees the rest. ORIGIN is for the description, and
// NULL stands for the number of samples of each event.
void stacks_finish(Stacks *stacks, const char *origin);
