// callcount on the native engine. What it counts is decided in walk.h.
#include "plugin/native.h"
#include "callcount/amd64/mix_counters.h"
#include "callcount/amd64/routines.h"
#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/settings.h"
#include "callcount/walk.h"
#include "plugin/native/profiling/profiling.h"
#include "plugin/simulation/simulation.h"

static Walk walk;

// Of the run that is being gathered, if one is.
static struct {
    bool is_known;
    const Code *code;
} run;

static const Routines *routines_for_events(void)
{
    if (settings_event_count() > EVENT_COUNT)
        return &collecting_routines;
    return simulation_is_on() ? &simulating_routines : &plain_routines;
}

static EngineCall call_for(Event event, bool is_direct)
{
    const Routines *routines = routines_for_events();
    const EngineCall direct_call = {helper_direct_call, .routine = routines->direct_call};
    const EngineCall calls[] = {
        [EVENT_CALL] = {helper_indirect_call, .routine = routines->indirect_call},
        [EVENT_PASSAGE_CALL] = {helper_passage_call, .routine = NULL},
        [EVENT_JUMP_TO_STUB] = {helper_jump_to_stub, .routine = routines->jump_to_stub},
        [EVENT_DIRECT_JUMP] = {helper_direct_jump, .routine = routines->direct_jump},
        [EVENT_INDIRECT_JUMP] = {helper_indirect_jump, .routine = routines->indirect_jump},
        [EVENT_INDIRECT_JUMP_IF_LEAVING] = {helper_indirect_jump,
                                            .routine = routines->indirect_jump},
        [EVENT_STUB_JUMP] = {helper_stub_jump, .routine = routines->stub_jump},
        [EVENT_RETURN] = {helper_return, .routine = routines->any_return},
    };
    EngineCall call = event.kind == EVENT_CALL && is_direct ? direct_call : calls[event.kind];

    bool takes_key = event.kind == EVENT_CALL || event.kind == EVENT_DIRECT_JUMP;

    if (takes_key && !event.site->key)
        call.routine = NULL;
    call.data = takes_key && call.routine ? (const void *)event.site->key : event.site;
    if (event.kind == EVENT_INDIRECT_JUMP_IF_LEAVING) {
        call.quiet_start = walk.code->start;
        call.quiet_end = walk.code->end;
    }
    return call;
}

static void follow(EngineEdge edge, TransferKind kind, uint64_t target)
{
    Event event = walk_classify(&walk, kind, target);

    if (event.kind == EVENT_PLT_CALL)
        engine_store_on(edge, &scratch_words[SCRATCH_PLT_CALL], (uintptr_t)event.site);
    else if (event.kind != EVENT_NONE)
        engine_call_on(edge, call_for(event, target != 0));
}

// What VEX makes a compare-and-swap of: cmpxchg8b and cmpxchg16b even without a lock.
static bool is_bus_event(const Decoded *instruction)
{
    enum { LOCK = 0xf0, EXCHANGE_BYTE = 0x86, EXCHANGE = 0x87, GROUP_9 = 0xc7, WIDE_SWAP = 1 };
    uint8_t opcode = instruction->opcode;

    if (!settings.collects_bus || instruction->flow != FLOW_NEXT || !instruction->has_memory ||
        instruction->encoding != ENCODING_LEGACY)
        return false;
    for (size_t i = 0; i < instruction->prefix_length; i++)
        if (instruction->bytes[i] == LOCK)
            return true;
    if (instruction->map == 0)
        return opcode == EXCHANGE_BYTE || opcode == EXCHANGE;
    return instruction->map == 1 && opcode == GROUP_9 &&
           (instruction->bytes[instruction->modrm_offset] >> 3 & 7) == WIDE_SWAP;
}

static void follow_bus_event(uint64_t following)
{
    const Site *site = walk_classify(&walk, BY_DIRECT_JUMP, following).site;

    engine_call_on(EDGE_FALL_THROUGH,
                   (EngineCall){helper_bus_event, .data = site ? site : walk_site(&walk)});
}

static void end_block(const EngineBlock *block)
{
    const Decoded *last = block_own_end(block);
    Flow flow = last->flow;
    const Mix *mix = walk_end_mix(&walk);

    if (mix)
        engine_count_again(mix);
    if (flow == FLOW_CALL || flow == FLOW_INDIRECT_CALL)
        follow(EDGE_TAKEN, BY_CALL, block->stub_length ? 0 : last->target);
    else if (flow == FLOW_RETURN)
        follow(EDGE_TAKEN, BY_RETURN, 0);
    else if (flow == FLOW_INDIRECT_JUMP)
        follow(EDGE_TAKEN, BY_INDIRECT_JUMP, 0);
    else if (last->target)
        follow(EDGE_TAKEN, BY_DIRECT_JUMP, last->target);
    if (is_bus_event(last))
        follow_bus_event(decoded_end(last));
    else if (flow == FLOW_NEXT || flow == FLOW_BRANCH || flow == FLOW_COUNTED_BRANCH)
        follow(EDGE_FALL_THROUGH, BY_DIRECT_JUMP, decoded_end(last));
}

static void *line_of(const EngineBlock *block, const Decoded *instruction)
{
    if (instruction > block_own_end(block))
        return NULL;
    if (instruction == block->instructions) {
        if (block->begins_run)
            walk = walk_begin(instruction->address, true);
        walk.moves_stack = run.is_known = false;
    }
    walk_to_instruction(&walk, instruction->address, instruction->length);
    walk_add_to_mix(&walk);
    walk.moves_stack |= instruction->registers_written & register_bit(RSP);
    return walk.line;
}

// All of a run is one function's, so it needs one walk.
static bool continues_run(uint64_t start, uint64_t address)
{
    if (!run.is_known)
        run.code = code_map_find_known(start);
    run.is_known = true;
    return run.code ? address < run.code->end : !code_map_find_known(address);
}

static bool is_stub(uint64_t address)
{
    return code_map_find(address)->kind == CODE_STUB;
}

// Only a fault takes instructions back, and it does so before the stack is copied out.
static void credit(void *line, uint64_t instructions)
{
    if ((int64_t)instructions < 0)
        on_line_alone(routines_stack.top->node, line, instructions);
    lines_counts(line)[0] += instructions;
}

static uint64_t *simulated_counts(void *line)
{
    return ((Line *)line)->counts;
}

static void on_wrapper(Addr target)
{
    on_redirection(target, engine_cpu.registers[RSP], scratch_words[SCRATCH_CLOCK]);
}

void native_start_profiler(void)
{
    static const NativeProfiler profiler = {
        line_of,
        credit,
        simulated_counts,
        end_block,
        on_wrapper,
        is_stub,
        .engine = {.continues_run = continues_run,
                   .ends_run = is_bus_event,
                   .second_counters = &mix_counters,
                   .clock = &routines_stack.time,
                   .on_entering_cache = routines_copy_stack_in,
                   .on_leaving_cache = routines_copy_stack_out}};

    native_profiling_start(&profiler);
}
