// I1. Code addresses are known at translation, so each line of code gets its own time stamp then,
// and a hit needs no search: it tests and renews that stamp.
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "simulator/geometry.h"
#include "simulator/records.h"

typedef struct {
    CacheShape shape;
    LastUse **slots;
    LastUse never_present, always_present; // These stand for no code.
    Map lines;
    Arena arena;
    uint64_t clock;
} CodeCache;

void code_cache_init(CodeCache *cache, const Geometry *geometry);
void code_cache_free(CodeCache *cache);

Fetch code_cache_describe(CodeCache *cache, AccessSite site, uint32_t accesses_before);

// Sets the lines of a PASSAGE whose fetches are complete.
void code_cache_prepare(CodeCache *cache, Passage *passage);

// Returns whether it missed.
bool code_cache_fetch(CodeCache *cache, const Fetch *fetch);

// Fetches the passages, counts them if COUNTS, and queues the misses. Moves the records of
// conditional branches to the front, and returns how many they are.
size_t code_cache_run(CodeCache *cache, PassageRecord *records, size_t count, bool counts,
                      MissQueue *misses);
