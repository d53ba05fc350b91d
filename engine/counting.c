#include "engine/counting.h"

#include "engine/copies.h"
#include "engine/edges.h"
#include "engine/second_counters.h"

static bool may_raise_stack(const Decoded *instruction)
{
    return instruction->registers_written & register_bit(RSP) &&
           !(instruction->implicit_access & MEMORY_WRITE);
}

// Every cycle has a transfer that is not a direct one to a higher address. If it has only calls for
// that, it also raises the stack pointer somewhere, or the stack runs out.
static bool may_close_cycle(const EngineBlock *block)
{
    const Decoded *last = block_own_end(block);
    bool is_call = last->flow == FLOW_CALL || last->flow == FLOW_INDIRECT_CALL;

    for (size_t i = 0; i < block->count; i++)
        if (may_raise_stack(&block->instructions[i]))
            return true;
    if (last->flow == FLOW_NEXT || is_call)
        return repeats_by_loop(last);
    return last->target <= last->address;
}

// One that the block overwrites before anything reads it, or can fault and show it.
static Register dead_register(const EngineBlock *block)
{
    RegisterSet read = register_bit(RSP);

    for (size_t i = 0; i < block->count && !block->instructions[i].may_fault; i++) {
        read |= block->instructions[i].registers_read;
        RegisterSet dead = block->instructions[i].registers_killed & ~read;
        if (dead && block->instructions[i].flow == FLOW_NEXT)
            return (Register)__builtin_ctz(dead);
    }
    return NO_REGISTER;
}

static Register scratch_register(CodeWriter *writer, const EngineBlock *block)
{
    Register dead = dead_register(block);

    if (dead != NO_REGISTER)
        return dead;
    writer_borrow(writer, R11); // The least likely to be needed soon.
    return R11;
}

static void raise_counter_without_flags(CodeWriter *writer, const EngineBlock *block)
{
    Memory counter = counts_counter(writer->place.block);
    Register scratch = scratch_register(writer, block);

    encode_load(writer->out, QWORD, scratch, counter);
    encode_load_address(writer->out, QWORD, scratch, memory_from(scratch, 1));
    encode_store(writer->out, QWORD, counter, scratch);
}

static void raise_counter(CodeWriter *writer, const EngineBlock *block, FlagSet live, bool polls)
{
    Memory counter = counts_counter(writer->place.block);
    bool needs_flags = live & ~FLAG_CARRY && !writer->place.loans.has_saved_flags;

    if (needs_flags && !polls && !block_ends_indirectly(block)) { // That would save them anyway.
        raise_counter_without_flags(writer, block);
        return;
    }
    if (needs_flags)
        writer_borrow_flags(writer, live);
    encode_increment(writer->out, polls ? WORD : QWORD, counter);
    if (polls)
        writer_stop_if(writer, IF_EQUAL, STOP_POLL);
}

static void count_elements(CodeWriter *writer, FlagSet live, bool advances_clock)
{
    writer_borrow_flags(writer, live);
    encode_memory_with_register(writer->out, ADD, QWORD, counts_counter(writer->place.block), RCX);
    if (advances_clock) {
        encode_store(writer->out, QWORD, counts_variable_step_to_set(), RCX);
        encode_vector_with_memory(writer->out, VECTOR_ADD_QWORDS, OWN_VECTOR,
                                  counts_variable_step());
    }
}

static void count_missed_block(const void *data, uint64_t target UNUSED, uint64_t sp UNUSED,
                               uint64_t clock UNUSED)
{
    engine_tool->second_counters->count_missed(data, 1);
}

static void count_missed_string(const void *data, uint64_t target UNUSED, uint64_t sp UNUSED,
                                uint64_t clock UNUSED)
{
    engine_tool->second_counters->count_missed(data, 1 + engine_cpu.registers[RCX]);
}

// Leaves the loans as they were, since it may be bypassed.
static void search_and_raise(CodeWriter *writer, const EngineBlock *block, const void *data)
{
    bool is_string = repeats_by_itself(&block->instructions[block->count - 1]);
    RegisterSet borrowed = writer->place.loans.borrowed, spilled = writer->spilled;
    Register scratch = scratch_register(writer, block);
    const uint8_t *missed = memory_cold.next;

    edge_write_bare_call(&memory_cold, scratch,
                         is_string ? count_missed_string : count_missed_block, data);
    NearJump has_counted = encode_jump(&memory_cold, NULL);

    Memory counter = engine_tool->second_counters->write_search(writer->out, scratch, missed, data);
    encode_increment(writer->out, QWORD, counter);
    if (is_string)
        encode_memory_with_register(writer->out, ADD, QWORD, counter, RCX);
    jump_aim(has_counted, writer->out->next);
    writer_give_back(writer, ALL_REGISTERS & ~borrowed);
    writer->spilled = spilled;
}

static void raise_second_counter(CodeWriter *writer, const EngineBlock *block, FlagSet live,
                                 const void *data)
{
    Encoder *out = writer->out;
    NearJump is_idle = NULL;

    writer_borrow_flags(writer, live);
    NearJump is_needless = engine_tool->second_counters->write_bypass(out, data);
    if (counts_may_be_idle()) {
        encode_memory_with_constant(out, COMPARE, QWORD, counts_clock_step(1), 0);
        is_idle = encode_branch(out, IF_EQUAL, NULL);
    }
    search_and_raise(writer, block, data);
    jump_aim(is_needless, out->next);
    if (is_idle)
        jump_aim(is_idle, out->next);
}

void counting_write(CodeWriter *writer, const EngineBlock *block, const Plan *plan)
{
    const Decoded *last = &block->instructions[block->count - 1];
    FlagSet live = writer_live_flags(writer, block, 0);
    bool advances_clock = engine_has_clock && plan->owner;

    if (!live)
        writer_give_back_flags(writer, live);

    // A stop polls too, and must not be made twice for one execution.
    raise_counter(writer, block, live, may_close_cycle(block) && !plan->stop.function);
    if (advances_clock)
        encode_vector_with_memory(writer->out, VECTOR_ADD_QWORDS, OWN_VECTOR,
                                  counts_clock_step(block->count));
    if (repeats_by_itself(last))
        count_elements(writer, live, advances_clock);
    if (plan->second_counter)
        raise_second_counter(writer, block, live, plan->second_counter);
}

// The other versions lead to the usual one at once, and a replaced function returns to it.
void counting_write_poll(CodeWriter *writer, const EngineBlock *block)
{
    if (block->version == VERSION_USUAL && !block->is_replaced && may_close_cycle(block))
        raise_counter(writer, block, writer_live_flags(writer, block, 0), true);
}
