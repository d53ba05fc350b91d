#include "plugin/native/profiling/probes.h"

#include "engine/copies.h"
#include "plugin/native/profiling/hits.h"
#include "plugin/native/profiling/operands.h"
#include "plugin/native/profiling/outcomes.h"
#include "plugin/native/profiling/rare_operands.h"
#include "plugin/simulation/references.h"

typedef struct {
    uint64_t *counts;
    PlainOperands operands;
    FixedEvents events;
} Planned;

// The block that is being written.
static struct {
    const Decoded *instructions;
    Planned planned[LONGEST_BLOCK];
    size_t next_to_probe;
    Memory mispredictions; // The counter, once its displacement is set.
} current;

static const Planned *plan_of(const Decoded *instruction)
{
    return &current.planned[instruction - current.instructions];
}

FixedEvents probes_plan(const EngineBlock *block, size_t index, uint64_t *counts)
{
    const Decoded *instruction = &block->instructions[index];
    Planned *planned = &current.planned[index];
    Flow flow = simulation.settings.branches ? instruction->flow : FLOW_NEXT;

    current.instructions = block->instructions;
    current.next_to_probe = 0;
    current.mispredictions.displacement = 0;
    planned->counts = counts;
    planned->operands.count = 0;
    planned->operands.are_rare = false;
    if (simulation.settings.caches)
        operands_find(&planned->operands, instruction);
    planned->events = (FixedEvents){
        .conditional_branches = flow == FLOW_BRANCH || flow == FLOW_COUNTED_BRANCH,
        .indirect_branches = flow == FLOW_INDIRECT_JUMP || flow == FLOW_INDIRECT_CALL};
    for (size_t i = 0; i < planned->operands.count && !is_repeated(instruction); i++) {
        const PlainOperand *operand = &planned->operands.items[i];
        if (references_event(operand->kind) == EVENT_DR)
            planned->events.reads += operand->lanes;
        else
            planned->events.writes++;
    }
    return planned->events;
}

static void add_events(uint64_t *counts, FixedEvents events, uint64_t times)
{
    counts[EVENT_DR] += events.reads * times;
    counts[EVENT_DW] += events.writes * times;
    counts[EVENT_BC] += events.conditional_branches * times;
    counts[EVENT_BI] += events.indirect_branches * times;
}

void probes_credit(uint64_t *counts, FixedEvents events, int64_t times)
{
    if (counts)
        add_events(counts, events, (uint64_t)times);
    if (times < 0)
        add_events(simulation.hierarchy.totals, events, (uint64_t)times);
}

// A profiler of calls needs these at once, and cannot wait for the block's counter.
static void write_totals(CodeWriter *writer, const EngineBlock *block)
{
    uint64_t sums[EVENT_COUNT] = {0};

    for (size_t i = 0; i < block->count; i++)
        add_events(sums, current.planned[i].events, 1);
    for (unsigned event = EVENT_DR; event < EVENT_COUNT; event++) {
        if (sums[event]) {
            writer_borrow_flags(writer, writer_live_flags(writer, block, 0));
            encode_memory_with_constant(writer->out, ADD, QWORD, counts_total(event),
                                        (int32_t)sums[event]);
        }
    }
}

static void write_references(CodeWriter *writer, const Decoded *instruction, FlagSet live)
{
    const Planned *planned = plan_of(instruction);

    if (planned->operands.are_rare) {
        rare_operands_write_call(writer, instruction, planned->counts);
        hits_forget_stamps();
    }
    for (size_t i = 0; i < planned->operands.count; i++) {
        const PlainOperand *operand = &planned->operands.items[i];
        Probe probe = simulation_probe(planned->counts, instruction->address,
                                       references_event(operand->kind), operand->size);
        probe.writes = operand->kind != ACCESS_READ;
        hits_write_references(writer, &probe, operand->lanes, operand->memory, live);
    }
}

static void write_probes(CodeWriter *writer, const Decoded *instruction, FlagSet live)
{
    hits_write_fetch(writer, instruction, plan_of(instruction)->counts, live);
    if (!is_repeated(instruction))
        write_references(writer, instruction, live);
}

static bool depends_on(const Planned *planned, RegisterSet registers)
{
    for (size_t i = 0; i < planned->operands.count; i++)
        if (address_registers(planned->operands.items[i].memory) & registers)
            return true;
    return planned->operands.are_rare;
}

// Saving the flags costs more than a test. So the tests of what lies between a comparison and its
// branch go before the comparison, unless a fault could come between.
static size_t end_of_early_probes(CodeWriter *writer, const EngineBlock *block, size_t index)
{
    RegisterSet written = 0;
    size_t end = index + 1;

    for (; end < block->count - block->stub_length; end++) {
        const Decoded *previous = &block->instructions[end - 1];
        written |= previous->registers_written;
        if (previous->may_fault || depends_on(&current.planned[end], written) ||
            !writer_live_flags(writer, block, end))
            break;
    }
    return end;
}

static void note_changes(const Decoded *instruction)
{
    RegisterSet written = instruction->registers_written;
    int64_t distance;

    if (instruction->flow == FLOW_NEXT && uses_stack_step(instruction, &distance)) {
        hits_note_stack_step(distance);
        written &= ~register_bit(RSP);
    }
    hits_note_written(written);
}

static void write_before(CodeWriter *writer, const EngineBlock *block, size_t index)
{
    if (!index && simulation.settings.needs_totals)
        write_totals(writer, block);
    if (!index && block->reach)
        hits_begin_entry();
    if (!simulation.settings.caches || index < current.next_to_probe)
        return;
    FlagSet live = writer_live_flags(writer, block, index);
    size_t end = live ? index + 1 : end_of_early_probes(writer, block, index);

    if (end == block->count - block->stub_length)
        end = block->count;
    for (size_t i = index; i < end; i++)
        write_probes(writer, &block->instructions[i], live);
    current.next_to_probe = end;
    for (size_t i = index; i < end; i++)
        note_changes(&block->instructions[i]);
}

static void write_before_element(CodeWriter *writer, const Decoded *string)
{
    hits_forget_stamps();
    write_references(writer, string, ALL_FLAGS);
    hits_forget_stamps();
}

static void write_after_element(CodeWriter *writer, const Decoded *string)
{
    const Planned *planned = plan_of(string);

    for (size_t i = 0; i < planned->operands.count; i++)
        outcomes_write_event(writer, planned->counts,
                             references_event(planned->operands.items[i].kind));
}

static Memory mispredictions_of(const Decoded *transfer, SimulatedEvent event)
{
    uint64_t *counts = plan_of(transfer)->counts;

    if (!current.mispredictions.displacement)
        current.mispredictions =
            probing_new_counter(counts ? probes_owner_of(&counts[event]) : NULL);
    return current.mispredictions;
}

static void write_outcome(CodeWriter *writer, const Decoded *branch, bool taken, FlagSet live)
{
    if (is_repeated(branch))
        outcomes_write_event(writer, plan_of(branch)->counts, EVENT_BC);
    outcomes_write_conditional(writer, branch, mispredictions_of(branch, EVENT_BCM), taken, live);
}

static void write_target(CodeWriter *writer, const Decoded *transfer)
{
    outcomes_write_indirect(writer, transfer, mispredictions_of(transfer, EVENT_BIM));
}

const ProbingTool *probes_start(void)
{
    static ProbingTool tool = {write_before, write_before_element, write_after_element,
                               .word_in_vector = &simulation.hierarchy.clock};

    if (simulation.settings.branches) {
        tool.write_outcome = write_outcome;
        tool.write_target = write_target;
    }
    return &tool;
}
