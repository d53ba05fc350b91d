#include "engine/counts.h"

#include "base/array.h"
#include "engine/probing.h"

enum { POLL_PERIOD = 1 << 16, VARIABLE_STEP = 0 };

CounterBanks engine_banks;

static uint64_t bank_offset;
static bool has_two_banks;

static ARRAY(CopiedBlock) blocks;
static ARRAY(uint64_t) credited; // The value that each counter had then.
static uint64_t instructions_run;

void counts_start(void)
{
    for (size_t step = 0; step <= LONGEST_BLOCK; step++)
        engine_banks.counting.clock_steps[step][0] = step;
}

// Counters start at scattered values, or those of one large loop would all wrap together.
BlockNumber counts_add_block(CopiedBlock record)
{
    BlockNumber block = counts_next_block();
    uint64_t phase = hash_pair(0, block) >> 48;

    ARRAY_PUSH(blocks, record);
    ARRAY_PUSH(credited, phase);
    engine_banks.counting.counters[block] = phase;
    return block;
}

const CopiedBlock *counts_block(BlockNumber block)
{
    return &blocks.items[block];
}

BlockNumber counts_next_block(void)
{
    return (BlockNumber)blocks.count;
}

static void credit(BlockNumber block)
{
    const CopiedBlock *record = &blocks.items[block];
    uint64_t times = engine_banks.counting.counters[block] - credited.items[block];

    credited.items[block] += times;
    instructions_run += times * record->instruction_count;
    if (times && record->owner)
        engine_tool->credit(record->owner, 0, (int64_t)times);
}

void engine_credit_all(void)
{
    for (BlockNumber block = 0; block < blocks.count; block++)
        if (engine_banks.counting.counters[block] != credited.items[block])
            credit(block);
}

static uint64_t idle_instructions(BlockNumber first, BlockNumber end)
{
    uint64_t sum = 0;

    for (BlockNumber block = first; has_two_banks && block < end; block++)
        sum += engine_banks.idle.counters[block] * blocks.items[block].instruction_count;
    return sum;
}

void counts_retire(BlockNumber first, BlockNumber end)
{
    instructions_run += idle_instructions(first, end);
    for (BlockNumber block = first; block < end; block++) {
        credit(block);
        if (has_two_banks && engine_banks.idle.counters[block])
            engine_banks.idle.counters[block] = 0;
        if (blocks.items[block].owner && engine_tool->forget)
            engine_tool->forget(blocks.items[block].owner);
        blocks.items[block].owner = NULL;
    }
}

void counts_reset(void)
{
    counts_retire(0, counts_next_block());
    blocks.count = credited.count = 0;
}

void counts_mend_wrap(BlockNumber block)
{
    if (bank_offset) {
        engine_banks.idle.counters[block] += POLL_PERIOD;
        instructions_run -= blocks.items[block].instruction_count;
    } else {
        engine_banks.counting.counters[block] += POLL_PERIOD;
        credited.items[block]++;
    }
}

// The block may be another copy of the code than the one whose counter was raised.
void counts_take_back(BlockNumber block, size_t first, uint64_t times)
{
    const CopiedBlock *record = &blocks.items[block];
    uint64_t instructions = times * (record->instruction_count - first);

    if (engine_tool->inline_code)
        return;
    instructions_run -= instructions;
    if (bank_offset || !record->owner)
        return;
    engine_own_vector[0] -= instructions;
    engine_tool->credit(record->owner, first, -(int64_t)times);
}

bool counts_switch_bank(bool counts)
{
    bool needs_second_bank = !counts && !has_two_banks;

    has_two_banks |= needs_second_bank;
    engine_gs_base = bank_offset = counts ? 0 : sizeof(CounterBank);
    return needs_second_bank;
}

bool counts_may_be_idle(void)
{
    return has_two_banks;
}

static Memory in_current_bank(const uint64_t *word)
{
    Memory memory = memory_at(word);

    memory.segment = has_two_banks ? SEGMENT_GS : NO_SEGMENT;
    return memory;
}

Memory counts_counter(BlockNumber block)
{
    return in_current_bank(&engine_banks.counting.counters[block]);
}

Memory probing_new_counter(void *owner)
{
    return counts_counter(counts_add_block((CopiedBlock){.owner = owner}));
}

Memory counts_total(size_t index)
{
    return in_current_bank(&engine_banks.counting.totals[index]);
}

Memory counts_clock_step(size_t instructions)
{
    return in_current_bank(engine_banks.counting.clock_steps[instructions]);
}

Memory counts_variable_step_to_set(void)
{
    return memory_at(engine_banks.counting.clock_steps[VARIABLE_STEP]);
}

Memory counts_variable_step(void)
{
    return counts_clock_step(VARIABLE_STEP);
}

uint64_t counts_instructions_run(void)
{
    return instructions_run + idle_instructions(0, counts_next_block());
}
