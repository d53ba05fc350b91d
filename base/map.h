// A hash map from a pair of words to a pointer. A zeroed map is empty. It never owns the values.
#pragma once

#include "base/arena.h"
#include "base/compiler.h"

typedef struct {
    uint64_t first, second;
    void *value; // NULL in an unused entry.
} MapEntry;

typedef struct {
    MapEntry *entries;
    size_t count, capacity;
    unsigned shift;
} Map;

// The map must not change during the loop.
#define MAP_FOR_EACH(entry, map) \
    for (MapEntry *entry = map_next(&(map), NULL); (entry); (entry) = map_next(&(map), entry))

void *map_get(const Map *map, uint64_t first, uint64_t second);

// Replaces any earlier value. VALUE must not be NULL.
void map_put(Map *map, uint64_t first, uint64_t second, void *value);

// The key's value. A new key gets SIZE zeroed bytes of ARENA.
void *map_obtain(Map *map, uint64_t first, uint64_t second, Arena *arena, size_t size);

// Returns the value that was removed, or NULL.
void *map_remove(Map *map, uint64_t first, uint64_t second);

// Removes the entries whose first key lies in [START, START + LENGTH).
void map_remove_range(Map *map, uint64_t start, uint64_t length);

MapEntry *map_next(const Map *map, MapEntry *previous);
void map_free(Map *map);
