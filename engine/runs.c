#include "engine/runs.h"

#include "engine/entries.h"
#include "engine/fragments.h"
#include "engine/reader.h"
#include "engine/x86/encode.h"

enum { LONGEST_STUB = 2 };

static bool ends_run(const Decoded *instruction)
{
    return instruction->flow == FLOW_JUMP || instruction->flow == FLOW_INDIRECT_JUMP ||
           instruction->flow == FLOW_RETURN || leaves_cache(instruction) ||
           (engine_tool->ends_run && engine_tool->ends_run(instruction));
}

// What follows a call of a function that does not return may be the next function.
static bool may_add_block(const Run *run, uint64_t address)
{
    return run->count < USUAL_RUN && !entries_code(address, WAY_PLAIN) && !engine_diverts(address);
}

static void split_at(Run *run, uint64_t target)
{
    for (size_t i = 1; i < run->count; i++)
        if (run->instructions[i].address == target && run->roles[i] == CONTINUES_BLOCK &&
            !engine_diverts(target))
            run->roles[i] = STARTS_BLOCK;
}

// As endbr64 does.
static bool does_nothing(const Decoded *instruction)
{
    return instruction->flow == FLOW_NEXT && instruction->form == FORM_ORDINARY &&
           !instruction->may_fault && !instruction->registers_written &&
           !instruction->flags_written && !instruction->vectors_written &&
           instruction->length > 1 && !instruction->has_memory;
}

static bool is_jump_through_pointer(const Decoded *instruction)
{
    return instruction->flow == FLOW_INDIRECT_JUMP && instruction->has_memory &&
           instruction->memory.base == RIP;
}

static void add_stub(Run *run, const Decoded *call)
{
    Decoded *stub = &run->instructions[run->count];

    if (!engine_tool->is_stub || reader_code_may_change() || !reader_fetch(stub, call->target))
        return;
    size_t length = does_nothing(stub) && reader_fetch(stub + 1, decoded_end(stub)) ? 2 : 1;
    if (!is_jump_through_pointer(&stub[length - 1]) || call->target == decoded_end(call) ||
        engine_diverts(call->target) || !engine_tool->is_stub(call->target))
        return;
    while (length--)
        run->roles[run->count++] = IS_IN_STUB;
}

static void gather(Run *run, uint64_t start)
{
    bool copies_ahead = run->version == VERSION_USUAL && engine_host->may_copy_ahead(start);
    bool starts_block = true;
    size_t block_length = 0;
    uint64_t address = start;

    while (run->count + LONGEST_STUB < LONGEST_RUN) {
        Decoded *instruction = &run->instructions[run->count];
        if (run->count && engine_tool->continues_run && !engine_tool->continues_run(start, address))
            return;
        if (!reader_fetch(instruction, address))
            return;
        starts_block |= is_repeated(instruction) || block_length + LONGEST_STUB == LONGEST_BLOCK ||
                        entries_know(address);
        if (run->count && starts_block && !(copies_ahead && may_add_block(run, address)))
            return;
        run->roles[run->count++] = starts_block ? STARTS_BLOCK : CONTINUES_BLOCK;
        run->uses_avx512 |= instruction->states & STATE_AVX512;
        if (ends_run(instruction) || run->version == VERSION_BARE)
            return;
        if (instruction->flow == FLOW_CALL)
            add_stub(run, instruction);
        block_length = starts_block ? 1 : block_length + 1;
        starts_block = instruction->flow != FLOW_NEXT || is_repeated(instruction);
        address = decoded_end(instruction);
    }
}

static void begin(Run *run, BlockVersion version)
{
    run->count = 0;
    run->version = version;
    run->uses_avx512 = run->is_replaced = false;
}

void run_replace(Run *run, uint64_t address)
{
    uint8_t code[LONGEST_INSTRUCTION];
    Encoder out = {code};

    begin(run, VERSION_USUAL);
    encode_return(&out);
    decode(run->instructions, code, (size_t)(out.next - code), address);
    run->roles[run->count++] = STARTS_BLOCK;
    run->is_replaced = true;
    fragment_depend_on(address, address + 1);
}

void run_gather(Run *run, uint64_t address, BlockVersion version)
{
    begin(run, version);
    gather(run, address);
    for (size_t i = 0; i < run->count && version == VERSION_USUAL; i++)
        if (run->instructions[i].target - address < (uint64_t)LONGEST_RUN * LONGEST_INSTRUCTION)
            split_at(run, run->instructions[i].target);
}

bool run_leads_to(const Run *run, uint64_t address)
{
    for (size_t i = 0; i < run->count; i++)
        if (run->instructions[i].target == address)
            return true;
    return false;
}

EngineBlock run_block(const Run *run, size_t first)
{
    EngineBlock block = {&run->instructions[first], 1, .begins_run = first == 0,
                         .version = run->version, .is_replaced = run->is_replaced};

    for (size_t i = first + 1; i < run->count && run->roles[i] != STARTS_BLOCK; i++) {
        block.count++;
        block.stub_length += run->roles[i] == IS_IN_STUB;
    }
    return block;
}
