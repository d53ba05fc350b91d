// The native engine, as a tool sees it. docs/engine.md has the design, and a tool to start from.
//
// The engine copies the program's x86-64 instructions into a code cache, and runs them on the real
// registers. It does so by blocks: runs of instructions that control enters at the top and leaves
// at the bottom. So a conditional branch is always a block's last instruction, but a block may run
// on into the next function. Before a block is copied, the tool looks at it and asks for the
// operations below. None of them changes what the program sees.
//
// Blocks are copied ahead of need, so some never run. They may overlap, and the same code may be
// copied again after it was discarded. One thread runs at a time, so a tool needs no locks.
#pragma once

#include "engine/x86/decode.h"

// For a tool with inline code; any other sees only the first.
typedef enum { VERSION_USUAL, VERSION_CAREFUL, VERSION_BARE } BlockVersion;

typedef struct {
    const Decoded *instructions; // Valid during the callback.
    size_t count;                // At least 1.

    // See is_stub. Unless this is 0, the block goes on through a direct call, and this many of its
    // instructions are the stub's. Its edge is then that of an indirect call.
    size_t stub_length;

    bool begins_run; // If not, the block directly follows the one that the tool saw last.

    BlockVersion version;

    // Control enters only at the top of so many instructions from the first on, and none but the
    // last of them is a call. 0 if the block lies within the reach of an earlier one.
    size_t reach;

    // At the start of a run, the address that the program asked for, which differs from the first
    // instruction's after a redirection. 0 if it asked for the original code.
    uint64_t requested;
    bool is_replaced; // See InlineTool.
} EngineBlock;

// The last instruction of a block, but for those of a stub.
static inline const Decoded *block_own_end(const EngineBlock *block)
{
    return &block->instructions[block->count - 1 - block->stub_length];
}

static inline bool block_ends_indirectly(const EngineBlock *block)
{
    Flow flow = block->instructions[block->count - 1].flow;

    return flow == FLOW_INDIRECT_CALL || flow == FLOW_INDIRECT_JUMP || flow == FLOW_RETURN;
}

// All may be left out.
typedef struct {
    void (*instrument)(const EngineBlock *block);

    // For engine_count. The instructions of OWNER's block from the one numbered FIRST on have run
    // TIMES more times. That is negative, and FIRST may be above 0, when a fault takes some back:
    // the instruction that faulted, and those after it.
    void (*credit)(void *owner, size_t first, int64_t times);

    // OWNER's block is gone, and all its counts have been credited.
    void (*forget)(void *owner);

    // Whether the run of blocks that begins at START may go on to the instruction at ADDRESS.
    bool (*continues_run)(uint64_t start, uint64_t address);

    // Whether INSTRUCTION must be the last of its run, and so have an edge.
    bool (*ends_run)(const Decoded *instruction);

    // Asked of a call's target that is nothing but a jump through a pointer, as a PLT entry is.
    // True makes it a part of the calling block, which is quicker.
    bool (*is_stub)(uint64_t address);

    // The engine adds the instructions of counted blocks to this word, each block's as it starts.
    // It is up to date whenever C runs. That costs a little, and borrows %xmm15.
    uint64_t *clock;

    // Each time that generated code is entered or left, so that routines can work on copies of the
    // tool's state. The clock is read after the first and written before the second.
    void (*on_entering_cache)(void), (*on_leaving_cache)(void);

    // Runs after each return and indirect jump that leaves %rsp above *watched_sp, with engine_cpu
    // as the program has it at the target.
    void (*on_stack_risen)(void);
    const uint64_t *watched_sp;

    const struct SecondCounters *second_counters; // See second_counters.h.

    // At most one of these.
    const struct InlineTool *inline_code;   // See inline.h.
    const struct ProbingTool *probing_code; // See probing.h.
} EngineTool;

// ---- The operations. Call them from instrument, each at most once for a block or an edge. ----

// Counts how often the block runs; OWNER, which is not NULL, comes back in credit. A string
// instruction with a repeat prefix is a block of its own. It counts once for each element, and once
// more for finding %rcx zero.
void engine_count(void *owner);

// Calls FUNCTION each time that the block is about to run, before it is counted. engine_cpu is then
// the program's. FUNCTION may use everything in this header but the operations.
void engine_stop_before(void (*function)(const void *data), const void *data);

typedef enum {
    EDGE_TAKEN,        // The last instruction has called, returned, jumped or branched.
    EDGE_FALL_THROUGH, // The last instruction has led on to the next, without a call.
    EDGE_COUNT,
} EngineEdge;

// TARGET is where control goes, and SP is %rsp there. engine_cpu is not the program's meanwhile,
// and the helper must not call the engine.
typedef void EngineHelper(const void *data, uint64_t target, uint64_t sp, uint64_t clock);

typedef struct {
    EngineHelper *helper; // A call takes some 30 ns.
    const void *data;

    // If not NULL, assembly that stands in for the helper. engine/routine.h has its convention.
    void (*routine)(void);

    // At an indirect jump, targets from the first to just before the second make no call.
    uint64_t quiet_start, quiet_end;
} EngineCall;

void engine_call_on(EngineEdge edge, EngineCall call);

// WORD must be static.
void engine_store_on(EngineEdge edge, uint64_t *word, uint64_t value);

// ---- At any time but in instrument or in a helper. ----

// Credits every block with what it has run since it was last credited.
void engine_credit_all(void);

// While counting is off, blocks are not counted and the clock stands still. Calls and stops go on.
void engine_set_counting(bool counts);

// The program's registers.
typedef struct {
    uint8_t vectors[32][64]; // %zmm0 and so on.
    uint8_t x87[512];        // In the format of fxsave, with MXCSR but no vectors.
    uint64_t masks[8];
    uint64_t registers[REGISTER_COUNT]; // By Register.
    uint64_t ip, flags, fs_base, gs_base;
    uint64_t alignment_check; // That bit of the flags, which has no effect.
} __attribute__((aligned(64))) EngineCpu;

extern EngineCpu engine_cpu;
