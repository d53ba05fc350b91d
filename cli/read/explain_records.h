// The "#explain" comments of a profile, checked and one at a time. See docs/explanations.md.
#pragma once

#include "base/explain_syntax.h"
#include "cli/profile/profile.h"

typedef enum { D1, LL, LEVELS } CacheLevel;
typedef enum { COLD, CAPACITY, CONFLICT, CAUSES } Cause;

typedef struct {
    uint64_t sets, ways, line_size;
} D1Shape;

typedef enum {
    EXPLAIN_FETCHES,
    EXPLAIN_READS,
    EXPLAIN_WRITES,
    EXPLAIN_STRIDE,
    EXPLAIN_DATA,
    EXPLAIN_ON,
    EXPLAIN_SHARING,
    EXPLAIN_WRITER
} ExplainKeyword;

extern const char *const explain_keywords[];

typedef struct {
    const Name *kind, *name;
} ExplainData;

// The contended writes of one thread and source line.
typedef struct {
    ExplainData data;
    uint64_t thread, first, last, writes;
    const Name *source;
} ExplainWriter;

// What decides the cost of some D1 misses, beside the level that they reach.
typedef struct {
    uint64_t prefetched[LEVELS], tlb_misses;
    bool is_unknown; // For some of the misses, which then count as not prefetched.
} MissDelays;

// What the records so far have said of those that follow. Only fetches may lack any but the home.
typedef struct {
    D1Shape d1;
    const Name *file, *function, *home;
    const InlinedCall *chain; // The profile's. NULL unless that was read with its chains.
} ExplainPlace;

// A stride and an "on" belong to the last reads or writes, and a writer to the last sharing. No sum
// over one profile overflows.
typedef struct {
    ExplainKeyword keyword;
    uint64_t line, misses[LEVELS], causes[LEVELS][CAUSES], bytes_fetched, bytes_used;
    uint64_t stride; // Without its sign.
    bool is_backward;
    ExplainData data;
    MissDelays delays;
    SharingKind sharing;
    uint64_t line_size;
    bool may_take_turns;
    ExplainWriter writer;
} ExplainRecord;

typedef void ExplainConsumer(void *context, const ExplainPlace *place, const ExplainRecord *record);

// Keeps the names in NAMES, and fails on a malformed line. Returns whether the profile has
// explanations of a known version.
bool explain_records_read(const Profile *profile, NameTable *names, ExplainConsumer *consume,
                          void *context);
