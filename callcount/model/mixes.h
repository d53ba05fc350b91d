// Counts, for each call path, the instructions of each chain of inlined calls.
//
// Optimised code changes chains at nearly every instruction, so entering one cannot be an event, as
// a call is. A block has a mix instead: so many instructions of one chain, so many of another. Each
// path counts how often each mix of its function ran. A function's first path has what the others
// leave of its lines, so nothing is counted until there is a second.
//
// A large function has thousands of mixes, and a path runs few of them. So they are numbered in
// groups, and a path gets the counters of a group when it first needs one.
#pragma once

#include "callcount/model/program.h"

enum { MIXES_PER_GROUP = 15 };

typedef struct {
    const InlinedCall *chain;
    uint64_t instructions;
} ChainShare;

// Mixes that start alike share their start.
typedef struct Mix {
    ChainShare share;
    const struct Mix *rest;       // NULL after the last share.
    const struct MixGroup *group; // NULL unless some block has just this mix.
    uint32_t place;               // In the group.
} Mix;

typedef struct MixGroup {
    const Function *function;
    uint32_t id;    // From 1, among those of all functions.
    uint32_t index; // From 0, among those of its function.
    uint32_t count;
    const Mix *mixes[MIXES_PER_GROUP];
} MixGroup;

typedef struct {
    uint64_t group_id;
    uint64_t executions[MIXES_PER_GROUP];
} MixCounters;

// Those of one path. A group that has not run has counters with the id 0, so that one comparison
// tells generated code whether it has found the right ones.
typedef struct {
    MixCounters *first;   // Most functions have one group.
    MixCounters **others; // By the group's index, less one.
    uint32_t other_count;
} PathMixes;

// A zeroed table is empty.
typedef struct {
    ARRAY(ChainShare) draft;
    ARRAY(MixGroup *) groups;
    Map mixes, open_groups;
    Arena arena;
} Mixes;

// For each instruction of a block, with the call that it lies in or NULL.
void mixes_add_instruction(Mixes *table, const InlinedCall *call);

// The mix of those instructions, which are FUNCTION's; or NULL if none was inlined.
const Mix *mixes_end_block(Mixes *table, const Function *function);

PathMixes path_mixes_new(void);
void path_mixes_zero(PathMixes *path);

// The counter of MIX, which must be of the path's function. It is made if it is new.
uint64_t *path_mixes_counter(PathMixes *path, Mixes *table, const Mix *mix);

typedef void ShareVisitor(void *context, ChainShare share);

// What has run on the path. A chain may come many times, and the sum is modulo 2 to the 64.
void path_mixes_visit(const PathMixes *path, const Mixes *table, ShareVisitor *visit,
                      void *context);
