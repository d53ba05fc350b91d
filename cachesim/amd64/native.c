#include "cachesim/amd64/native.h"

#include "cachesim/counting/costs.h"
#include "plugin/native/profiling.h"

static void *line_of(const EngineBlock *block UNUSED, const Decoded *instruction)
{
    return costs_of_address(instruction->address);
}

static void credit(void *line, uint64_t instructions)
{
    ((LineCosts *)line)->counts[EVENT_IR] += instructions;
}

void native_count_instructions(void)
{
    static const NativeProfiler profiler = {line_of, .credit = credit};

    native_profiling_start(&profiler);
}
