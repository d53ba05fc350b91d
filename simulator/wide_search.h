// Searches of a whole set at once, for the usual numbers of ways. A miss costs half as much.
#pragma once

#include "base/compiler.h"

// Call the others only if this is true.
bool wide_search_is_available(void);

typedef struct {
    uint32_t way;
    bool is_found;
} WaySearch;

// Of eight ways: the one that holds START, or else the one with the earliest use.
WaySearch wide_search_stamped(const uint64_t *starts, const uint64_t *last_uses, uint64_t start);

// Of sixteen ways in order of use: moves TAG to the front. Returns whether it was absent.
bool wide_search_ordered(uint32_t *set, uint32_t tag);
