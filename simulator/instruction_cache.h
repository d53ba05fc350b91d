// I1. Code addresses are known at translation, so each line of code gets its own time stamp then,
// and a hit needs no search. Generated code may do a hit itself: if the stamp is not zero, it
// writes a time that is later than every stamp in the line's set.
#pragma once

#include "base/arena.h"
#include "base/map.h"
#include "simulator/geometry.h"
#include "simulator/records.h"

// When a line of code was last fetched; zero if it is not in I1.
typedef uint64_t LastUse;

typedef struct {
    AccessSite site;
    LastUse *first_line, *last_line;
} Fetch;

typedef struct {
    CacheShape shape;
    LastUse **slots;
    LastUse no_line;
    uint64_t clock; // The latest stamp.
    Map lines;

    // Where the stamps lie. The owner may start it off with memory of its own.
    Arena arena;
} InstructionCache;

void instruction_cache_init(InstructionCache *cache, const Geometry *geometry);

// The stamps last as long as the cache.
Fetch instruction_cache_describe(InstructionCache *cache, AccessSite site);

// Returns whether it missed.
bool instruction_cache_fetch(InstructionCache *cache, const Fetch *fetch);
