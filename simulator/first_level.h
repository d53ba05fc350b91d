// I1 or D1, laid out so that generated code can simulate a hit by itself, for any geometry.
//
// The order of use is kept as time stamps. A line in the cache usually has the entry of a table
// that some bits of its address choose. So a hit is one subtraction and one comparison, which
// also tell that the access ends within the line, and one store of the time. Only the order of the
// stamps within a set matters.
//
// A line whose entry another one needs is set aside, and costs a search the next time. Few bits
// keep the table in the host's caches, so more are added only where lines contend, as those of
// arrays a power of two apart do.
#pragma once

#include "simulator/geometry.h"

enum { RESIDENT_SIZE_BITS = 5, FIRST_LEVEL_TABLE_SIZE = 1 << 20, USUAL_WAYS = 8 };

typedef struct {
    uint64_t start; // Of the line. If there is none, of a line that belongs in another entry.
    uint64_t last_use;
    uint64_t used_parts;  // The explainer's.
    uint32_t slot;        // From 1; zero if there is no line.
    uint32_t lines_aside; // Of those that belong in this entry.
} __attribute__((aligned(1 << RESIDENT_SIZE_BITS))) Resident;

typedef struct {
    CacheShape shape;
    uint32_t entry_mask;       // Of offsets in the table.
    uint32_t spare_bits;       // How many it may still gain.
    Resident **slots, *asides; // By slot. An empty one is at its place aside.
    uint64_t contests, first_contest_time;
    Resident table[FIRST_LEVEL_TABLE_SIZE];
} FirstLevel;

// Generated code names the entries of I1 outright, so they cannot move.
typedef enum { ENTRIES_STAY, ENTRIES_MAY_MOVE } EntryPolicy;

// CACHE must be zeroed.
void first_level_init(FirstLevel *cache, const Geometry *geometry, EntryPolicy policy);

ALWAYS_INLINE Resident *first_level_entry(FirstLevel *cache, uint64_t line)
{
    return (Resident *)((char *)cache->table + (line << RESIDENT_SIZE_BITS & cache->entry_mask));
}

// Makes the next access to this line of the table take the long way.
void first_level_set_aside(FirstLevel *cache, Resident *entry);

// first_level_find, when LINE's entry is another line's or has lines aside.
bool first_level_search(FirstLevel *cache, uint64_t line);

// Returns whether LINE is in the cache. Its entry, which may have moved, then has it, and is free
// otherwise.
ALWAYS_INLINE bool first_level_find(FirstLevel *cache, uint64_t line)
{
    const Resident *entry = first_level_entry(cache, line);

    return entry->start == line << cache->shape.line_bits ||
           (RARELY(entry->slot | entry->lines_aside) && first_level_search(cache, line));
}

// With the way in the low bits of the stamp, there is only a minimum to take: where the oldest way
// sits cannot be predicted.
ALWAYS_INLINE uint32_t oldest_of_eight(Resident *const *set)
{
    uint64_t keys[USUAL_WAYS];

#pragma GCC unroll 8
    for (size_t way = 0; way < USUAL_WAYS; way++)
        keys[way] = set[way]->last_use * USUAL_WAYS + way;
    return min_u64(min_u64(min_u64(keys[0], keys[1]), min_u64(keys[2], keys[3])),
                   min_u64(min_u64(keys[4], keys[5]), min_u64(keys[6], keys[7]))) %
           USUAL_WAYS;
}

ALWAYS_INLINE uint32_t oldest_of_any(Resident *const *set, uint32_t ways)
{
    uint64_t oldest_use = UINT64_MAX;
    uint32_t oldest = 0;

    for (uint32_t way = 0; way < ways; way++) {
        oldest = set[way]->last_use < oldest_use ? way : oldest;
        oldest_use = min_u64(set[way]->last_use, oldest_use);
    }
    return oldest;
}

// The slot that LINE, which is not in the cache, would take.
ALWAYS_INLINE uint32_t first_level_victim(const FirstLevel *cache, uint64_t line)
{
    uint32_t ways = cache->shape.ways, first = 1 + (uint32_t)shape_set(&cache->shape, line) * ways;

    return first + (USUALLY(ways == USUAL_WAYS) ? oldest_of_eight(cache->slots + first)
                                                : oldest_of_any(cache->slots + first, ways));
}

ALWAYS_INLINE void first_level_vacate(const FirstLevel *cache, Resident *resident)
{
    resident->start ^= (uint64_t)1 << cache->shape.line_bits;
    resident->slot = 0;
}

// After first_level_find has failed. The caller stamps the entry.
ALWAYS_INLINE void first_level_replace(FirstLevel *cache, uint32_t slot, uint64_t line)
{
    Resident *victim = cache->slots[slot], *entry = first_level_entry(cache, line);

    if (RARELY(victim == &cache->asides[slot]) && victim->slot)
        first_level_entry(cache, victim->start >> cache->shape.line_bits)->lines_aside--;
    first_level_vacate(cache, victim);
    entry->start = line << cache->shape.line_bits;
    entry->slot = slot;
    cache->slots[slot] = entry;
}

// Returns whether it missed. NOW is above zero.
ALWAYS_INLINE bool first_level_touch(FirstLevel *cache, uint64_t line, uint64_t now)
{
    bool misses = !first_level_find(cache, line);

    if (misses)
        first_level_replace(cache, first_level_victim(cache, line), line);
    first_level_entry(cache, line)->last_use = now;
    return misses;
}
