// Finds the way with the earliest time stamp. There is no branch, since it could not be predicted.
#pragma once

#include "simulator/geometry.h"

typedef struct {
    uint64_t key;
    size_t way;
} OldestWay;

#define OLDEST_WAY_START ((OldestWay){UINT64_MAX, 0})

// With few ways the key has room for the way as well, which leaves one minimum to take.
ALWAYS_INLINE void oldest_way_consider(OldestWay *oldest, size_t way, uint64_t stamp, size_t ways)
{
    uint64_t key = ways == USUAL_WAYS ? stamp * USUAL_WAYS + way : stamp;

    oldest->way = key < oldest->key ? way : oldest->way;
    oldest->key = min_u64(key, oldest->key);
}

ALWAYS_INLINE size_t oldest_way_result(OldestWay oldest, size_t ways)
{
    return ways == USUAL_WAYS ? oldest.key % USUAL_WAYS : oldest.way;
}
