// The "#explain" comments of a profile, checked and one at a time. See docs/formats.md.
#pragma once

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
    EXPLAIN_ON
} ExplainKeyword;

extern const char *const explain_keywords[];

typedef struct {
    const Name *kind, *name;
} ExplainData;

// What the records so far have said of those that follow. Only fetches may lack any but the home.
typedef struct {
    D1Shape d1;
    const Name *file, *function, *home;
} ExplainPlace;

// A stride and an "on" belong to the last reads or writes. No sum over one profile overflows.
typedef struct {
    ExplainKeyword keyword;
    uint64_t line, misses[LEVELS], causes[LEVELS][CAUSES], bytes_fetched, bytes_used;
    uint64_t stride; // Without its sign.
    bool is_backward;
    ExplainData data;
} ExplainRecord;

typedef void ExplainConsumer(void *context, const ExplainPlace *place, const ExplainRecord *record);

// Keeps the names in NAMES, and fails on a malformed line. Returns whether the profile has
// explanations of a known version.
bool explain_records_read(const Profile *profile, NameTable *names, ExplainConsumer *consume,
                          void *context);
