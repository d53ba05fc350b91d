// Layouts in which a pointer into the middle of a block is as good as one to its start.
#pragma once

#include "memcheck-lite/model/block.h"

typedef enum {
    HEURISTIC_NONE,
    HEURISTIC_STD_STRING,
    HEURISTIC_LENGTH_64,
    HEURISTIC_NEW_ARRAY,
    HEURISTIC_MULTIPLE_INHERITANCE,
    HEURISTIC_SWISS_TABLE,
    HEURISTIC_COUNT,
} Heuristic;

// What only the owner of the address space can tell.
typedef struct {
    bool (*is_readable)(uint64_t address); // And so is the rest of its page.
    bool (*is_virtual_table)(uint64_t address);
    bool (*is_defined)(uint64_t address); // Of a word. NULL if all are.
} AddressSpace;

// ENABLED has a bit for each Heuristic. POINTER lies inside BLOCK.
Heuristic heuristic_for(Block block, uint64_t pointer, unsigned enabled, const AddressSpace *space);
