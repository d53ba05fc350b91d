// What is known of one allocation. Records lie outside the program's memory, where an overflow
// cannot damage them.
#pragma once

#include "base/compiler.h"

enum { WORD_BYTES = sizeof(uint64_t) };

typedef struct {
    uint64_t start, end;
} Range;

static inline bool range_holds(Range range, uint64_t address)
{
    return range.start <= address && address < range.end;
}

typedef uint32_t StackId; // Zero is no stack.

typedef enum { BLOCK_UNUSED, BLOCK_LIVE, BLOCK_FREED } BlockState;

typedef enum { FAMILY_MALLOC, FAMILY_NEW, FAMILY_NEW_ARRAY } Family;

// In the order in which loss records of one size are listed.
typedef enum {
    LEAK_REACHABLE,
    LEAK_POSSIBLE,
    LEAK_INDIRECT,
    LEAK_DEFINITE,
    LEAK_KIND_COUNT,
} LeakKind;

typedef struct {
    StackId allocated_at;
    union {
        StackId freed_at;        // BLOCK_FREED
        uint32_t next_unused;    // BLOCK_UNUSED: a slot number plus one.
        uint32_t indirect_index; // BLOCK_LIVE: for the leak search.
    };
    uint32_t small_size;
    uint8_t state;
    uint8_t alignment_bits : 6;
    uint8_t is_in_group : 1; // It can be freed with others, as by mi_heap_destroy.
    uint8_t is_parked : 1;   // The latest block of a thread that is not running.
    uint8_t family : 2;
    uint8_t asked_alignment : 6; // The logarithm plus one; zero if none was given.
    uint8_t leak_kind : 2;
    uint8_t heuristic : 3;
    uint8_t is_scanned : 1;
    uint8_t is_container : 1; // A custom allocator has blocks inside it.
    uint8_t is_inherited : 1; // The parent allocated it before a fork.
} BlockRecord;

typedef struct {
    BlockRecord *record; // NULL if there is no block.
    uint64_t start, size;
} Block;

typedef void BlockVisitor(void *context, Block block);
