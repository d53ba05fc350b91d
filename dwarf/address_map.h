// Gives each address the value of the last range that was added over it.
#pragma once

#include "base/array.h"

typedef struct {
    uint64_t start, end;
    void *value;
} MappedRange;

// A zeroed map is empty. Once it is sealed, its ranges are sorted and apart.
typedef ARRAY(MappedRange) AddressMap;

void address_map_seal(AddressMap *map);

// The range of a sealed map that holds ADDRESS. Outside those that were added, it has no value.
MappedRange address_map_find(const AddressMap *map, uint64_t address);
