#include "tests/simulator/reference.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t number;
    ReferenceCounts *fetcher;
    bool is_used[64];
} Line;

// Newest first.
typedef struct {
    Line **lines;
    size_t count;
} List;

typedef struct {
    Geometry geometry;
    List *sets;
    List history; // Every line ever used. A fully associative cache holds the first of them.
} Cache;

struct Reference {
    Cache caches[3];
};

Reference *reference_new(const Geometry *i1, const Geometry *d1, const Geometry *ll)
{
    Reference *reference = calloc(1, sizeof *reference);
    const Geometry *geometries[] = {i1, d1, ll};

    for (size_t i = 0; i < COUNT_OF(geometries); i++)
        reference->caches[i] =
            (Cache){*geometries[i], .sets = calloc(geometry_sets(geometries[i]), sizeof(List))};
    return reference;
}

static void free_list(List *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->lines[i]);
    free(list->lines);
}

void reference_free(Reference *reference)
{
    for (Cache *cache = reference->caches; cache < reference->caches + 3; cache++) {
        for (size_t set = 0; set < geometry_sets(&cache->geometry); set++)
            free_list(&cache->sets[set]);
        free_list(&cache->history);
        free(cache->sets);
    }
    free(reference);
}

// Returns where the line was, or SIZE_MAX if it is new.
static size_t move_to_front(List *list, uint64_t number)
{
    size_t place = 0;

    while (place < list->count && list->lines[place]->number != number)
        place++;
    bool is_new = place == list->count;
    if (is_new) {
        list->lines =
            realloc(list->lines, ++list->count * sizeof(Line *)); // NOLINT(*-realloc-usage)
        list->lines[place] = calloc(1, sizeof(Line));
        list->lines[place]->number = number;
    }
    Line *line = list->lines[place];
    memmove(list->lines + 1, list->lines, place * sizeof(Line *));
    list->lines[0] = line;
    return is_new ? SIZE_MAX : place;
}

static void use_byte(Line *line, uint64_t offset, uint64_t line_size)
{
    uint64_t part_size = line_size > 64 ? line_size / 64 : 1;

    if (line->fetcher && !line->is_used[offset / part_size])
        line->fetcher->bytes_used += part_size;
    line->is_used[offset / part_size] = true;
}

// Returns the cause of the first line that missed, or -1. USER is charged for the lines' bytes.
static int access_cache(Cache *cache, uint64_t address, uint64_t size, ReferenceCounts *user)
{
    uint64_t line_size = cache->geometry.line_size;
    int cause = -1;

    for (uint64_t number = address / line_size; number * line_size < address + size; number++) {
        List *set = &cache->sets[number % geometry_sets(&cache->geometry)];
        size_t distance = move_to_front(&cache->history, number);
        if (move_to_front(set, number) == SIZE_MAX) {
            if (cause < 0)
                cause = distance == SIZE_MAX                           ? 0
                        : distance >= cache->geometry.size / line_size ? 1
                                                                       : 2;
            set->lines[0]->fetcher = user;
            if (user)
                user->bytes_fetched += line_size;
        }
        if (set->count > cache->geometry.ways)
            free(set->lines[--set->count]);
        for (uint64_t byte = address; byte < address + size; byte++)
            if (byte / line_size == number)
                use_byte(set->lines[0], byte % line_size, line_size);
    }
    return cause;
}

void reference_access(Reference *reference, bool is_fetch, uint64_t address, uint64_t size,
                      ReferenceCounts *counts)
{
    for (size_t level = 0; level < 2; level++) {
        Cache *cache = &reference->caches[level ? 2 : !is_fetch];
        bool is_d1 = !level && !is_fetch;
        int cause = access_cache(cache, address, size, is_d1 ? counts : NULL);
        if (cause < 0)
            return;
        if (!counts)
            continue;
        counts->misses[level]++;
        counts->causes[level][cause] += level || is_d1;
        counts->misses_by_data[reference_data_kind(address)][level] += !is_fetch;
    }
}
