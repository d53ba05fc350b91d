#include "tests/engine/random/tool.h"

#include <inttypes.h>
#include <stdlib.h>

#include "tests/engine/random/chance.h"
#include "tests/engine/random/verdict.h"

// In routines.S, and for it.
void routine_that_tallies(void);
void routine_at_call(void);
void routine_at_jump(void);
void routine_at_return(void);
EngineHelper routine_helper;
uint64_t routine_tally;

typedef enum { WISH_CALL, WISH_STORE, WISH_STOP, WISH_NO_COUNT, WISH_COUNT } Wish;

typedef struct {
    uint64_t data, target, sp, clock, word;
} HelperEvent;

typedef struct {
    size_t count;
    long offsets[];
} Owner;

static const Sequence *sequence;
static EngineTool tool;
static void (*catch_up)(void);
static uint64_t salt, rarities[WISH_COUNT], watched_sp;
static bool is_counting = true;

static struct {
    uint64_t clock, word, tally, stops, rises;
} seen, due;

static HelperEvent events[MOST_STEPS];
static size_t event_count, events_checked;
static int64_t credits[FUNCTIONS * FUNCTION_ROOM]; // Less what the trace explains.
static uint64_t credited;

static uint64_t hash(uint64_t address, unsigned purpose)
{
    return random_next(&(uint64_t){salt + hash_pair(address, purpose)});
}

static bool wishes(Wish wish, uint64_t address, EngineEdge edge)
{
    return rarities[wish] && hash(address, wish * EDGE_COUNT + edge) % rarities[wish] == 0;
}

static bool is_counted(uint64_t address)
{
    return !wishes(WISH_NO_COUNT, address / 64, 0);
}

static bool is_jump_of_stub(const Decoded *instruction)
{
    return instruction->flow == FLOW_INDIRECT_JUMP && instruction->bytes[0] == STUB_PREFIX;
}

static bool is_in_stub(uint64_t address)
{
    Decoded first = instruction_at(address), second = first;

    if (first.flow == FLOW_NEXT)
        second = instruction_at(decoded_end(&first));
    return is_jump_of_stub(&second);
}

// The call is counted with its stub then.
static bool is_stub(uint64_t address)
{
    return !rarities[WISH_NO_COUNT] && hash(address, 's') % 4;
}

static bool has_stop(const Decoded *instruction)
{
    return wishes(WISH_STOP, instruction->address, 0) && !is_in_stub(instruction->address) &&
           !is_repeated_string(instruction) && instruction->flow != FLOW_UNKNOWN;
}

// A call through a stub has one, whether or not the engine joins the two.
static bool has_edge(const Decoded *last, EngineEdge edge)
{
    if (last->flow == FLOW_CALL && is_in_stub(last->target))
        return false;
    if (last->flow == FLOW_BRANCH || last->flow == FLOW_COUNTED_BRANCH)
        return true;
    if (last->flow == FLOW_NEXT) // Seldom, or all blocks would be short.
        return edge == EDGE_FALL_THROUGH &&
               (last->form != FORM_ORDINARY || hash(last->address, 'e') % 16 == 0) &&
               !is_in_stub(last->address);
    return edge == EDGE_TAKEN && last->flow != FLOW_SYSCALL;
}

static bool is_call(const Decoded *instruction)
{
    return instruction->flow == FLOW_CALL || instruction->flow == FLOW_INDIRECT_CALL;
}

// Of either width.
static uint64_t value_for(const Decoded *last, EngineEdge edge)
{
    uint64_t value = hash(last->address, 'v' + edge);

    return value & 1 ? value : value >> 40;
}

void routine_helper(const void *data, uint64_t target, uint64_t sp, uint64_t clock)
{
    if (tool.clock)
        verdict_equal("the clock in a helper", *tool.clock, clock);
    if (sequence->is_stepped && event_count < COUNT_OF(events))
        events[event_count++] = (HelperEvent){(uintptr_t)data, target, sp, clock, seen.word};
}

static EngineCall call_for(const Decoded *last, EngineEdge edge)
{
    EngineCall call = {.helper = routine_helper, .data = (const void *)value_for(last, edge)};
    uint64_t choice = hash(last->address, 'r');

    if (choice % 3 == 0 && !(last->flow == FLOW_RETURN && last->immediate))
        call.routine = routine_that_tallies;
    else if (choice % 3 == 1)
        call.routine = is_call(last)               ? routine_at_call
                       : last->flow == FLOW_RETURN ? routine_at_return
                                                   : routine_at_jump;
    if (last->flow == FLOW_INDIRECT_JUMP && !is_jump_of_stub(last) && choice >> 8 & 1) {
        call.quiet_start = decoded_end(last) + (choice >> 9 & 1);
        call.quiet_end = call.quiet_start + (choice >> 10) % 40;
    }
    return call;
}

static void on_stop(const void *address)
{
    verdict_equal("the address of a stop", engine_cpu.ip, (uintptr_t)address);
    catch_up();
    seen.stops++;
}

static void on_stack_risen(void)
{
    seen.rises++;
    catch_up();
}

static void instrument(const EngineBlock *block)
{
    const Decoded *first = block->instructions, *last = first + block->count - 1;

    if (sequence_offset(sequence, first->address) < 0)
        return;
    if (is_counted(first->address)) {
        Owner *owner = malloc(sizeof *owner + block->count * sizeof(long));
        owner->count = block->count;
        for (size_t i = 0; i < block->count; i++)
            owner->offsets[i] = sequence_offset(sequence, first[i].address);
        engine_count(owner);
    }
    if (has_stop(first))
        engine_stop_before(on_stop, (const void *)first->address);
    for (EngineEdge edge = 0; edge < EDGE_COUNT; edge++) {
        EngineCall call = call_for(last, edge);
        if (block->stub_length && call.routine == routine_at_jump)
            call.routine = routine_at_call;
        if (has_edge(last, edge) && wishes(WISH_CALL, last->address, edge))
            engine_call_on(edge, call);
        if (has_edge(last, edge) && wishes(WISH_STORE, last->address, edge))
            engine_store_on(edge, &seen.word, value_for(last, edge));
    }
}

// A block must end wherever the tool wants something.
static bool continues_run(uint64_t start, uint64_t address)
{
    Decoded last = instruction_at(start), next = instruction_at(address);

    while (decoded_end(&last) < address)
        last = instruction_at(decoded_end(&last));
    if (has_stop(&next) && last.flow == FLOW_NEXT)
        return false;
    if (last.flow == FLOW_NEXT && !is_repeated_string(&last) &&
        has_edge(&last, EDGE_FALL_THROUGH) &&
        (wishes(WISH_CALL, last.address, EDGE_FALL_THROUGH) ||
         wishes(WISH_STORE, last.address, EDGE_FALL_THROUGH)))
        return false;
    return is_counted(last.address) == is_counted(address);
}

static void credit(void *block, size_t first, int64_t times)
{
    const Owner *owner = block;

    for (size_t i = first; i < owner->count; i++) {
        credits[owner->offsets[i]] += times;
        credited += (uint64_t)times;
    }
}

const EngineTool *tool_create(uint64_t *seed, void (*on_callback)(void))
{
    tool = (EngineTool){
        instrument, credit, free, continues_run, .is_stub = is_stub, .watched_sp = &watched_sp};
    tool.clock = one_in(seed, 3) ? NULL : &seen.clock;
    tool.on_stack_risen = one_in(seed, 3) ? on_stack_risen : NULL;
    catch_up = on_callback;
    return &tool;
}

void tool_begin(const Sequence *program, uint64_t *seed)
{
    sequence = program;
    salt = random_next(seed);
    rarities[WISH_CALL] = random_below(seed, 4);
    rarities[WISH_STORE] = random_below(seed, 4);
    rarities[WISH_STOP] = one_in(seed, 2) && !sequence->long_loop ? 2 + random_below(seed, 20) : 0;
    rarities[WISH_NO_COUNT] = one_in(seed, 4) ? 2 : 0;
    watched_sp = sequence->first_cpu.registers[RSP] - 8 * random_below(seed, 5);
    credited = seen.clock = random_value(seed);
    seen.tally = routine_tally;
    due = seen;
    event_count = events_checked = 0;
}

void tool_set_counting(bool counts)
{
    is_counting = counts;
    engine_set_counting(counts);
}

static void expect_call(const Decoded *last, EngineEdge edge, const EngineCpu *after)
{
    EngineCall call = call_for(last, edge);
    bool is_computed = !last->target && last->flow != FLOW_NEXT;

    if (after->ip >= call.quiet_start && after->ip < call.quiet_end)
        return;
    if (call.routine == routine_that_tallies) {
        due.tally++;
        return;
    }
    if (events_checked == event_count)
        verdict_fail("no helper was called for %" PRIx64, last->address);
    const HelperEvent *event = &events[events_checked++];
    if (call.routine != routine_at_return)
        verdict_equal("a helper's data", event->data, (uintptr_t)call.data);
    if (!call.routine || is_computed)
        verdict_equal("a helper's target", event->target, after->ip);
    verdict_equal("a helper's %rsp", event->sp, after->registers[RSP]);
    verdict_equal("the stored word in a helper", event->word, due.word);
    if (tool.clock)
        verdict_equal("a helper's clock", event->clock, due.clock);
}

void tool_pass(const Step *step)
{
    const EngineCpu *after = &step[1].cpu;
    Decoded last = instruction_at(step->cpu.ip);
    bool may_fall =
        last.flow == FLOW_NEXT || last.flow == FLOW_BRANCH || last.flow == FLOW_COUNTED_BRANCH;
    EngineEdge edge = may_fall && after->ip == decoded_end(&last) ? EDGE_FALL_THROUGH : EDGE_TAKEN;

    due.stops += has_stop(&last);
    if (step->signal)
        return;
    if (is_counting && is_counted(last.address)) {
        credits[sequence_offset(sequence, last.address)]--;
        due.clock++;
    }
    if (has_edge(&last, edge) && wishes(WISH_STORE, last.address, edge))
        due.word = value_for(&last, edge);
    if (has_edge(&last, edge) && wishes(WISH_CALL, last.address, edge))
        expect_call(&last, edge, after);
    if (is_jump_of_stub(&last)) // It is no jump where it was joined to its call.
        due.rises += seen.rises > due.rises && after->ip == engine_cpu.ip;
    else if (tool.on_stack_risen && (last.flow == FLOW_RETURN || last.flow == FLOW_INDIRECT_JUMP))
        due.rises += after->registers[RSP] > watched_sp;
}

void tool_check(bool has_begun)
{
    Decoded next = instruction_at(engine_cpu.ip);

    if (tool.clock)
        verdict_equal("the clock, beside the credits,", seen.clock, credited);
    if (!sequence->is_stepped)
        return;
    verdict_equal("the sum of the credits", credited, due.clock);
    verdict_equal("the number of helpers' calls", event_count, events_checked);
    verdict_equal("the number of routines' calls", routine_tally, due.tally);
    verdict_equal("the number of stops", seen.stops, due.stops + (has_begun && has_stop(&next)));
    verdict_equal("the number of rises of the stack", seen.rises, due.rises);
    verdict_equal("the stored word", seen.word, due.word);
}

void tool_end(void)
{
    if (sequence->long_loop)
        verdict_equal("the count of the long loop",
                      (uint64_t)credits[sequence_offset(sequence, sequence->long_loop)],
                      is_counting && is_counted(sequence->long_loop) ? sequence->long_loop_runs
                                                                     : 0);
    for (size_t i = 0; i < FUNCTIONS; i++) {
        for (size_t offset = 0; offset < sequence->functions[i].size; offset++) {
            int64_t *excess = &credits[i * FUNCTION_ROOM + offset];
            if (sequence->is_stepped && *excess)
                verdict_fail("the count at %p is off by %" PRId64,
                             (void *)(sequence->functions[i].start + offset), *excess);
            *excess = 0;
        }
    }
}
