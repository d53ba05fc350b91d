// A record and a counter for each block in the cache.
//
// The counters also end time slices, for free. A block that may lie on a cycle raises only the low
// 16 bits of its counter, and leaves the cache when they wrap.
//
// Once counting has been turned off, generated code names counters and the clock's steps through
// %gs. Its base is 0 while counting is on, and otherwise leads to a second bank, whose steps are 0.
#pragma once

#include "engine/state.h"
#include "engine/x86/encode.h"

enum { LONGEST_BLOCK = 64, MOST_BLOCKS = 1 << 21, ENGINE_TOTAL_COUNT = 24 };

typedef struct {
    uint64_t totals[ENGINE_TOTAL_COUNT];        // A probing tool's.
    uint64_t clock_steps[LONGEST_BLOCK + 1][2]; // As wide as a vector.
    uint64_t counters[MOST_BLOCKS];
} __attribute__((aligned(64))) CounterBank;

typedef struct {
    CounterBank counting, idle;
} CounterBanks;

extern CounterBanks engine_banks;

typedef uint32_t BlockNumber;

typedef struct {
    uint64_t address;
    void *owner; // NULL if the tool does not count it.
    uint8_t instruction_count;
} CopiedBlock;

void counts_start(void);

BlockNumber counts_add_block(CopiedBlock record);
const CopiedBlock *counts_block(BlockNumber block);
BlockNumber counts_next_block(void);

// Credits the blocks from FIRST to just before END, which will not run again.
void counts_retire(BlockNumber first, BlockNumber end);

// All blocks are retired, and their numbers are free again.
void counts_reset(void);

// The low bits of BLOCK's counter wrapped, and the block did not run.
void counts_mend_wrap(BlockNumber block);

// BLOCK was counted TIMES too often from its instruction FIRST on.
void counts_take_back(BlockNumber block, size_t first, uint64_t times);

// Returns whether the cache must be emptied, because its code knows only one bank.
bool counts_switch_bank(bool counts);

// Whether the code that is written now must allow for that.
bool counts_may_be_idle(void);

Memory counts_counter(BlockNumber block);
Memory counts_total(size_t index);
Memory counts_clock_step(size_t instructions);

// A step of any size: generated code stores it in the first, and adds the second to the clock.
Memory counts_variable_step_to_set(void);
Memory counts_variable_step(void);

uint64_t counts_instructions_run(void);
