#include "plugin/native/profiling/profiling.h"

#include "base/array.h"
#include "engine/counts.h"
#include "plugin/native/host.h"
#include "plugin/native/profiling/probes.h"
#include "plugin/native/registers.h"
#include "plugin/region.h"
#include "plugin/scratch.h"
#include "plugin/simulation/trace.h"
#include "plugin/watch.h"

// Consecutive instructions of a block that belong to one line. Most blocks have one share, which is
// then their owner. The owner of any other is an array of shares that ends with an empty one.
typedef union {
    struct {
        uint64_t line : 48;
        FixedEvents events; // Of the last instruction; the others have none.
        uint8_t instructions;
    } __attribute__((packed));
    void *as_owner;
} Share;

_Static_assert(sizeof(Share) == sizeof(void *), "a share must fit in an owner");

_Static_assert((int)TOTAL_COUNT <= ENGINE_TOTAL_COUNT, "the engine keeps too few totals");

static const NativeProfiler *tool;

// An address has no instructions in its top byte.
static bool is_one_share(void *owner)
{
    return (Share){.as_owner = owner}.instructions;
}

static uint64_t *simulated_counts(void *line)
{
    return line ? tool->simulated_counts(line) : NULL;
}

static void *shares_of(const EngineBlock *block)
{
    Share shares[LONGEST_BLOCK + 1];
    size_t count = 0;

    for (size_t i = 0; i < block->count; i++) {
        void *line = tool->line_of(block, &block->instructions[i]);
        if (!i || (uintptr_t)line != shares[count - 1].line ||
            probes_has_any(shares[count - 1].events))
            shares[count++] = (Share){.line = (uintptr_t)line};
        shares[count - 1].instructions++;
        if (simulation_is_on())
            shares[count - 1].events = probes_plan(block, i, simulated_counts(line));
    }
    if (count == 1)
        return shares->as_owner;
    shares[count++] = (Share){.as_owner = NULL};
    return VG_(memcpy)(host_resize(NULL, count * sizeof(Share)), shares, count * sizeof(Share));
}

static void credit_shares(void *owner, size_t first, int64_t times)
{
    const Share alone[] = {{.as_owner = owner}, {.as_owner = NULL}};

    for (const Share *share = is_one_share(owner) ? alone : owner; share->instructions; share++) {
        size_t skipped = min_u64(first, share->instructions), rest = share->instructions - skipped;
        void *line = (void *)(uintptr_t)share->line;
        first -= skipped;
        if (line)
            tool->credit(line, rest * (uint64_t)times);
        if (rest && probes_has_any(share->events))
            probes_credit(simulated_counts(line), share->events, times);
    }
}

static void credit(void *owner, size_t first, int64_t times)
{
    uint64_t *count = probes_count_of(owner);

    if (count)
        *count += (uint64_t)times;
    else
        credit_shares(owner, first, times);
}

static void forget(void *owner)
{
    if (!probes_count_of(owner) && !is_one_share(owner))
        host_free(owner);
}

static void enter_watched_function(const void *choices)
{
    const uint64_t *registers = engine_cpu.registers;

    registers_publish();
    watch_enter(choices, registers[RSP], registers[RDI], registers[RSI], registers[RDX]);
}

static void leave_watched_functions(void)
{
    registers_publish();
    watch_on_stack_risen(engine_cpu.registers[RSP], engine_cpu.ip, engine_cpu.registers[RAX]);
}

static void instrument(const EngineBlock *block)
{
    const WatchChoices *choices = watch_choose(block->instructions->address);

    if (choices)
        engine_stop_before(enter_watched_function, choices);
    if (!region_is_instrumenting())
        return;
    engine_count(shares_of(block));
    if (tool->end_block)
        tool->end_block(block);
}

static bool is_stub(uint64_t address)
{
    return !watch_choose(address) && (!tool->is_stub || tool->is_stub(address));
}

static void on_redirection(Addr from, Addr to)
{
    const WatchChoices *choices = watch_choose(from);

    if (choices)
        enter_watched_function(choices);
    if (tool->on_redirection && region_is_instrumenting())
        tool->on_redirection(to);
}

static void before_step(void)
{
    scratch_enter(VG_(get_running_tid)());
}

static void after_step(void)
{
    scratch_leave();
    trace_drain();
}

bool native_profiling_start(const NativeProfiler *profiler)
{
    static const NativeHooks hooks = {on_redirection, before_step, .after_step = after_step};
    static EngineTool frame;

    tool = profiler;
    frame = tool->engine;
    frame.instrument = instrument;
    frame.credit = credit;
    frame.forget = forget;
    frame.is_stub = is_stub;
    simulation.hierarchy.totals = engine_banks.counting.totals;
    if (simulation_is_on())
        frame.probing_code = probes_start();
    if (watch_is_needed()) {
        frame.on_stack_risen = leave_watched_functions;
        frame.watched_sp = &scratch_words[SCRATCH_WATCHED_SP];
    }
    if (!simulation_suits_engine() || !native_start(&frame, &hooks))
        return false;
    native_set_counting(region_is_measuring());
    return true;
}
