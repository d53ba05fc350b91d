#include "engine/runs.h"

#include "engine/entries.h"
#include "engine/reader.h"

static bool ends_run(const Decoded *instruction)
{
    return instruction->flow == FLOW_JUMP || instruction->flow == FLOW_INDIRECT_JUMP ||
           instruction->flow == FLOW_RETURN || leaves_cache(instruction);
}

static bool is_call(const Decoded *instruction)
{
    return instruction->flow == FLOW_CALL || instruction->flow == FLOW_INDIRECT_CALL;
}

// What follows a call of a function that does not return may be the next function.
static bool may_add_block(const Run *run, uint64_t address)
{
    const Decoded *last = &run->instructions[run->count - 1];

    return run->count < USUAL_RUN && !entries_code(address, WAY_PLAIN) &&
           !(is_call(last) && entries_code(last->address, WAY_CALL_SITE)) &&
           !engine_host->is_redirected(address);
}

static void split_at(Run *run, uint64_t target)
{
    for (size_t i = 1; i < run->count && run->instructions[i].address <= target; i++)
        if (run->instructions[i].address == target && !run->starts_block[i])
            run->starts_block[i] = !engine_host->is_redirected(target);
}

void run_gather(Run *run, uint64_t address)
{
    uint64_t start = address;
    bool copies_ahead = engine_host->may_copy_ahead(start), starts_block = true;
    size_t block_length = 0;

    run->uses_avx512 = false;
    for (run->count = 0; run->count < LONGEST_RUN;) {
        Decoded *instruction = &run->instructions[run->count];
        if (run->count && engine_tool->continues_run && !engine_tool->continues_run(start, address))
            break;
        if (!reader_fetch(instruction, address))
            break;
        starts_block |=
            is_repeated(instruction) || block_length == LONGEST_BLOCK || entries_know(address);
        if (run->count && starts_block && !(copies_ahead && may_add_block(run, address)))
            break;
        run->starts_block[run->count++] = starts_block;
        run->uses_avx512 |= instruction->states & STATE_AVX512;
        if (ends_run(instruction))
            break;
        block_length = starts_block ? 1 : block_length + 1;
        starts_block = instruction->flow != FLOW_NEXT || is_repeated(instruction);
        address = decoded_end(instruction);
    }
    for (size_t i = 0; i < run->count; i++)
        if (run->instructions[i].target > start)
            split_at(run, run->instructions[i].target);
}

EngineBlock run_block(const Run *run, size_t first)
{
    size_t end = first + 1;

    while (end < run->count && !run->starts_block[end])
        end++;
    return (EngineBlock){&run->instructions[first], end - first, .begins_run = first == 0};
}
