// cachesim on the native engine.
#include "plugin/native.h"
#include "cachesim/counting/sole_calls.h"
#include "plugin/native/profiling/profiling.h"

static void *account_of(const EngineBlock *block UNUSED, const Decoded *instruction)
{
    bool is_direct = instruction->flow == FLOW_CALL || instruction->flow == FLOW_JUMP;

    return sole_calls_account(instruction->address, is_direct ? instruction->target : 0);
}

static uint64_t *counts_of(void *account)
{
    return ((Account *)account)->counts;
}

static void credit(void *account, uint64_t instructions)
{
    costs_credit(account, instructions);
}

void native_start_profiler(void)
{
    static const NativeProfiler profiler = {account_of, credit, .simulated_counts = counts_of};

    native_profiling_start(&profiler);
}
