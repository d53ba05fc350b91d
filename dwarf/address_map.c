#include "dwarf/address_map.h"

static int compare_starts(const void *first, const void *second)
{
    return compare_u64(((const MappedRange *)first)->start, ((const MappedRange *)second)->start);
}

// One without a value between each two neighbours among the starts and ends of RANGES.
static AddressMap pieces_of(const AddressMap *ranges)
{
    AddressMap pieces = {0};
    size_t count = 0;

    ARRAY_FOR_EACH (range, *ranges) {
        ARRAY_PUSH(pieces, (MappedRange){.start = range->start});
        ARRAY_PUSH(pieces, (MappedRange){.start = range->end});
    }
    ARRAY_SORT(pieces, compare_starts);
    for (size_t i = 1; i < pieces.count; i++)
        if (pieces.items[i].start != pieces.items[i - 1].start)
            pieces.items[count++] =
                (MappedRange){pieces.items[i - 1].start, pieces.items[i].start, NULL};
    pieces.count = count;
    return pieces;
}

static size_t first_ending_after(const AddressMap *pieces, uint64_t address)
{
    size_t low = 0;

    for (size_t high = pieces->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (pieces->items[middle].end <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void address_map_seal(AddressMap *map)
{
    AddressMap pieces = pieces_of(map);

    ARRAY_FOR_EACH (range, *map)
        for (size_t i = first_ending_after(&pieces, range->start);
             i < pieces.count && pieces.items[i].start < range->end; i++)
            pieces.items[i].value = range->value;
    ARRAY_FREE(*map);
    *map = pieces;
}

MappedRange address_map_find(const AddressMap *map, uint64_t address)
{
    size_t index = first_ending_after(map, address);

    if (index == map->count)
        return (MappedRange){index ? map->items[index - 1].end : 0, UINT64_MAX, NULL};
    MappedRange piece = map->items[index];
    return piece.start <= address ? piece : (MappedRange){0, piece.start, NULL};
}
