#include "plugin/native/profiling.h"

#include "base/array.h"
#include "plugin/native/host.h"
#include "plugin/native/registers.h"
#include "plugin/region.h"
#include "plugin/scratch.h"
#include "plugin/watch.h"

// Consecutive instructions of a block that belong to one line. A block's last share has 0.
typedef struct {
    void *line;
    size_t instructions;
} Share;

static const NativeProfiler *tool;

static Share *shares_of(const EngineBlock *block)
{
    static ARRAY(Share) shares;

    shares.count = 0;
    for (size_t i = 0; i < block->count; i++) {
        void *line = tool->line_of(block, &block->instructions[i]);
        if (!i || line != shares.items[shares.count - 1].line)
            ARRAY_PUSH(shares, (Share){line, 0});
        shares.items[shares.count - 1].instructions++;
    }
    ARRAY_PUSH(shares, (Share){0});
    size_t size = shares.count * sizeof(Share);
    return VG_(memcpy)(host_resize(NULL, size), shares.items, size);
}

static void credit(void *shares, size_t first, int64_t times)
{
    for (const Share *share = shares; share->instructions; share++) {
        size_t skipped = min_u64(first, share->instructions);
        first -= skipped;
        if (share->line)
            tool->credit(share->line, (share->instructions - skipped) * (uint64_t)times);
    }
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

bool native_profiling_start(const NativeProfiler *profiler)
{
    static EngineTool frame;

    tool = profiler;
    frame = tool->engine;
    frame.instrument = instrument;
    frame.credit = credit;
    frame.forget = host_free;
    frame.is_stub = is_stub;
    if (watch_is_needed()) {
        frame.on_stack_risen = leave_watched_functions;
        frame.watched_sp = &scratch_words[SCRATCH_WATCHED_SP];
    }
    if (!native_start(&frame, on_redirection))
        return false;
    native_set_counting(region_is_measuring());
    return true;
}
