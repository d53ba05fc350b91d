// Open addressing with linear probing, at most half full.
#include "cli/support/compact_index.h"

#include "base/host.h"
#include "cli/support/status.h"

enum { FIRST_CAPACITY = 16 };

static size_t home_of(const CompactIndex *index, IndexKey key)
{
    return hash_pair(key.first, key.second) >> (64 - floor_log2(index->capacity));
}

static void grow(CompactIndex *index)
{
    host_free(index->slots);
    index->capacity = index->capacity ? 2 * index->capacity : FIRST_CAPACITY;
    index->slots = host_alloc(index->capacity * sizeof *index->slots);
    for (size_t number = 0; number < index->count; number++) {
        size_t place = home_of(index, index->key_of(index->owner, number));
        while (index->slots[place])
            place = (place + 1) & (index->capacity - 1);
        index->slots[place] = (uint32_t)number + 1;
    }
}

size_t compact_index_number(CompactIndex *index, IndexKey key)
{
    if (2 * (index->count + 1) > index->capacity)
        grow(index);

    size_t place = home_of(index, key);
    for (; index->slots[place]; place = (place + 1) & (index->capacity - 1)) {
        size_t number = index->slots[place] - 1;
        IndexKey other = index->key_of(index->owner, number);
        if (other.first == key.first && other.second == key.second)
            return number;
    }
    if (index->count == UINT32_MAX)
        fail_for_lack_of_memory();
    index->slots[place] = (uint32_t)++index->count;
    return index->count - 1;
}

void compact_index_free(CompactIndex *index)
{
    host_free(index->slots);
    index->slots = NULL;
    index->count = index->capacity = 0;
}
