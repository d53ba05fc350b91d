// Blocks that the program's own allocators announce, alone or in pools.
#pragma once

#include "memcheck-lite/model/leak_search.h"
#include "plugin/core.h"

// The blocks of one allocator. A zeroed set is empty.
typedef struct {
    Map by_start;
} BlockSet;

// Those of VALGRIND_MALLOCLIKE_BLOCK.
extern BlockSet custom_blocks_unpooled;

void custom_blocks_add(ThreadId thread, BlockSet *set, Range range, uint64_t redzone,
                       bool is_zeroed);

// Empty if no block of SET starts there.
Range custom_blocks_range(const BlockSet *set, uint64_t start);

// These three return false if there is no such block, which makes the request an invalid free.
bool custom_blocks_free(ThreadId thread, BlockSet *set, uint64_t start, uint64_t redzone);
bool custom_blocks_resize(ThreadId thread, uint64_t start, uint64_t old_size, uint64_t new_size,
                          uint64_t redzone);

// Gives the block at START another range, and leaves the shadow alone.
bool custom_blocks_move(BlockSet *set, uint64_t start, Range range);

// Frees the blocks of SET that lie within RANGE.
void custom_blocks_free_within(ThreadId thread, BlockSet *set, Range range);

// Frees the blocks of SET that lie outside RANGE, and cuts the others to it.
void custom_blocks_trim(ThreadId thread, BlockSet *set, Range range);

// The live or recently freed block that best explains an access to ADDRESS, if any.
Block custom_blocks_near(uint64_t address);

void custom_blocks_visit_live(BlockVisitor *visit, void *context);

// The live blocks that hold no other, in order of address. The caller frees the list.
BlockList custom_blocks_innermost(void);
