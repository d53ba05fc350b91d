#include "engine/blocks.h"

#include "base/array.h"
#include "engine/copies.h"
#include "engine/counting.h"
#include "engine/inline.h"
#include "engine/probing.h"
#include "engine/reader.h"
#include "engine/runs.h"
#include "engine/transfers.h"

static ARRAY(StopRecord) stops;

const StopRecord *blocks_stop(uint32_t index)
{
    return &stops.items[index];
}

void blocks_reset(void)
{
    stops.count = 0;
}

static const Decoded *last_of(const EngineBlock *block)
{
    return &block->instructions[block->count - 1];
}

static FlagSet live_flags_after(CodeWriter *writer, const EngineBlock *block)
{
    if (!writer->knows_flags_after_block)
        writer->flags_after_block =
            leaves_cache(last_of(block)) ? ALL_FLAGS : reader_live_flags_after(last_of(block));
    writer->knows_flags_after_block = true;
    return writer->flags_after_block;
}

FlagSet writer_live_flags(CodeWriter *writer, const EngineBlock *block, size_t index)
{
    FlagUse use = {0};

    for (size_t i = index; i < block->count && use.settled != ALL_FLAGS; i++)
        flag_use_add(&use, &block->instructions[i]);
    if (use.settled == ALL_FLAGS || use.live & ~FLAG_CARRY)
        return use.live | (ALL_FLAGS & ~use.settled);
    return use.live | (live_flags_after(writer, block) & ~use.settled);
}

// Compares the block with the bytes that were decoded, in pieces of which the last may overlap.
static void write_check_of_bytes(CodeWriter *writer, const EngineBlock *block)
{
    uint64_t start = block->instructions->address, size = decoded_end(last_of(block)) - start;
    Width width = size >= QWORD ? QWORD : size >= DWORD ? DWORD : BYTE;
    const uint8_t *original = memory_cold.next;

    for (size_t i = 0; i < block->count; i++)
        encode_data(&memory_cold, block->instructions[i].bytes, block->instructions[i].length);
    writer_borrow_flags(writer, ALL_FLAGS);
    const uint8_t *stale = memory_put_stop(&memory_cold, STOP_STALE, writer_mark(writer));
    for (uint64_t checked = 0; checked < size; checked += width) {
        uint64_t offset = min_u64(checked, size - width);
        encode_load_far(writer->out, width, start + offset);
        encode_register_with_memory(writer->out, COMPARE, width, RAX, memory_at(original + offset));
        encode_branch(writer->out, IF_NOT_EQUAL, stale);
    }
}

static void write_stop(CodeWriter *writer, ToolStop stop, uint64_t address)
{
    writer_settle(writer, ALL_FLAGS);
    memory_put_stop(writer->out, STOP_TOOL, (uint32_t)stops.count);
    ARRAY_PUSH(stops, (StopRecord){stop, address, writer->out->next});
    writer->spilled = 0;
}

static void write_instruction(CodeWriter *writer, const EngineBlock *block, size_t index)
{
    const Decoded *instruction = &block->instructions[index];
    const InlineTool *tool = block->version == VERSION_BARE ? NULL : engine_tool->inline_code;

    writer_move_to(writer, block, index);
    if (tool)
        tool->write_before(writer, block, index);
    if (writer->probing_code)
        writer->probing_code->write_before(writer, block, index);
    if (instruction->flow != FLOW_NEXT || repeats_by_loop(instruction))
        return;
    if (writer->place.loans.has_saved_flags && instruction->flags_written)
        writer_give_back_flags(writer, writer_live_flags(writer, block, index));
    copy_instruction(writer, instruction);
    if (!tool || !tool->write_after)
        return;
    writer->place.offset += instruction->length;
    tool->write_after(writer, block, index);
    writer->place.offset -= instruction->length;
}

bool block_write(CodeWriter *writer, const EngineBlock *block)
{
    const Plan *plan = plan_block(block);
    uint64_t start = block->instructions->address;
    CopiedBlock record = {start, plan->owner, (uint8_t)block->count};

    writer->place = (Mark){.block = counts_add_block(record), .loans = writer->place.loans};
    writer->knows_flags_after_block = false;
    writer->probing_code = plan->owner ? engine_tool->probing_code : NULL;
    if (reader_code_may_change() && !block->is_replaced)
        write_check_of_bytes(writer, block);
    if (plan->stop.function)
        write_stop(writer, plan->stop, start);
    if (engine_tool->inline_code)
        counting_write_poll(writer, block);
    else
        counting_write(writer, block, plan);
    writer->end_of_copies = NULL;
    for (size_t i = 0; i < block->count - block->stub_length; i++)
        write_instruction(writer, block, i);
    return transfer_end_block(writer, block, plan);
}
