// Open addressing with linear probing, at most half full.
#include "base/map.h"

#include "base/host.h"

enum { FIRST_CAPACITY = 16 };

static size_t home_of(const Map *map, uint64_t first, uint64_t second)
{
    return hash_pair(first, second) >> map->shift;
}

// The key's entry, or the unused one where it belongs.
static MapEntry *probe(const Map *map, uint64_t first, uint64_t second)
{
    for (size_t index = home_of(map, first, second);; index = (index + 1) & (map->capacity - 1)) {
        MapEntry *entry = &map->entries[index];
        if (!entry->value || (entry->first == first && entry->second == second))
            return entry;
    }
}

static void grow(Map *map)
{
    Map old = *map;

    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->shift = 64 - floor_log2(map->capacity);
    map->entries = host_alloc(map->capacity * sizeof *map->entries);
    MAP_FOR_EACH (entry, old)
        *probe(map, entry->first, entry->second) = *entry;
    host_free(old.entries);
}

// Moves later entries of the run back, so that lookups need no tombstones.
static void remove_at(Map *map, size_t hole)
{
    size_t mask = map->capacity - 1;

    for (size_t index = (hole + 1) & mask; map->entries[index].value; index = (index + 1) & mask) {
        const MapEntry *entry = &map->entries[index];
        size_t home = home_of(map, entry->first, entry->second);
        if (((index - home) & mask) >= ((index - hole) & mask)) {
            map->entries[hole] = *entry;
            hole = index;
        }
    }
    map->entries[hole].value = NULL;
    map->count--;
}

void *map_get(const Map *map, uint64_t first, uint64_t second)
{
    return map->count ? probe(map, first, second)->value : NULL;
}

void map_put(Map *map, uint64_t first, uint64_t second, void *value)
{
    if (2 * (map->count + 1) > map->capacity)
        grow(map);
    MapEntry *entry = probe(map, first, second);
    map->count += !entry->value;
    *entry = (MapEntry){first, second, value};
}

void *map_obtain(Map *map, uint64_t first, uint64_t second, Arena *arena, size_t size)
{
    void *value = map_get(map, first, second);

    if (!value)
        map_put(map, first, second, value = arena_alloc(arena, size));
    return value;
}

void *map_remove(Map *map, uint64_t first, uint64_t second)
{
    if (!map->count)
        return NULL;
    MapEntry *entry = probe(map, first, second);
    void *value = entry->value;
    if (value)
        remove_at(map, (size_t)(entry - map->entries));
    return value;
}

void map_remove_range(Map *map, uint64_t start, uint64_t length)
{
    for (size_t index = 0; index < map->capacity; index++)
        while (map->entries[index].value && map->entries[index].first - start < length)
            remove_at(map, index);
}

MapEntry *map_next(const Map *map, MapEntry *previous)
{
    size_t index = previous ? (size_t)(previous - map->entries) + 1 : 0;

    for (; index < map->capacity; index++)
        if (map->entries[index].value)
            return &map->entries[index];
    return NULL;
}

void map_free(Map *map)
{
    host_free(map->entries);
    *map = (Map){0};
}
