// A small tool on the native engine. For each function it counts the instructions, the conditional
// branches, and how many of those were taken. docs/engine.md tells how to build and run it.

#include "base/host.h"
#include "base/map.h"
#include "engine/engine.h"
#include "plugin/core.h"
#include "plugin/identity.h"
#include "plugin/ir.h"
#include "plugin/lifecycle.h"
#include "plugin/native/host.h"
#include "plugin/symbols.h"

typedef struct {
    const Name *name;
    uint64_t instructions, branches, taken;
} Function;

// What credit needs to know, since the engine's own description does not last.
typedef struct {
    bool ends_in_branch;
    size_t count;
    Function *functions[]; // Of each instruction: code can run on into the next function.
} Block;

static Map functions; // By name.

static Function *function_at(uint64_t address)
{
    const Name *name = symbols_function_name(address);
    Function *function = map_get(&functions, (uintptr_t)name, 0);

    if (!function) {
        function = host_alloc(sizeof *function);
        function->name = name;
        map_put(&functions, (uintptr_t)name, 0, function);
    }
    return function;
}

static void count_taken(const void *function, uint64_t target UNUSED, uint64_t sp UNUSED,
                        uint64_t clock UNUSED)
{
    ((Function *)function)->taken++;
}

static void instrument(const EngineBlock *code)
{
    Block *block = host_alloc(sizeof *block + code->count * sizeof(Function *));
    size_t last = code->count - 1;
    Flow flow = code->instructions[last].flow;

    block->ends_in_branch = flow == FLOW_BRANCH || flow == FLOW_COUNTED_BRANCH;
    block->count = code->count;
    for (size_t i = 0; i < code->count; i++)
        block->functions[i] = function_at(code->instructions[i].address);

    // The block's count gives its instructions and its branch. Only the way out needs a call.
    engine_count(block);
    if (block->ends_in_branch)
        engine_call_on(EDGE_TAKEN,
                       (EngineCall){.helper = count_taken, .data = block->functions[last]});
}

static void credit(void *owner, size_t first, int64_t times)
{
    const Block *block = owner;

    for (size_t i = first; i < block->count; i++)
        block->functions[i]->instructions += times;
    if (block->ends_in_branch)
        block->functions[block->count - 1]->branches += times;
}

static const EngineTool tool = {.instrument = instrument, .credit = credit, .forget = host_free};

static void start(void)
{
    if (!native_start(&tool, NULL)) {
        VG_(fmsg)("the native engine cannot run here; -v tells why\n");
        VG_(exit)(1);
    }
}

// The few instructions that VEX runs, such as cpuid, are in none of the engine's blocks.
static IRSB *instrument_vex(const VgCallbackClosure *origin UNUSED, IRSB *in)
{
    Instruction instruction;
    IRSB *out = ir_begin_block(in, &instruction);

    while (ir_next_instruction(in, &instruction)) {
        ir_add_to_counter(out, &function_at(instruction.address)->instructions, ir_word(1));
        for (Int i = instruction.first; i < instruction.end; i++)
            addStmtToIRSB(out, in->stmts[i]);
    }
    return out;
}

// A child would otherwise report its parent's work as well.
static void start_from_zero(ThreadId thread UNUSED)
{
    engine_credit_all();
    MAP_FOR_EACH (entry, functions) {
        Function *function = entry->value;
        *function = (Function){.name = function->name};
    }
}

static void finish(Ending ending UNUSED)
{
    engine_credit_all();
    VG_(umsg)("%14s %14s %14s  function\n", "instructions", "branches", "taken");
    MAP_FOR_EACH (entry, functions) {
        const Function *function = entry->value;

        if (function->instructions > 0) // Some code is copied but never runs.
            VG_(umsg)("%14lu %14lu %14lu  %s\n", function->instructions, function->branches,
                      function->taken, function->name->text);
    }
}

static void introduce(void)
{
    static const Identity identity = {"branches", "none", .description = "a branch counter"};
    static const Lifecycle lifecycle = {start, instrument_vex, .in_fork_child = start_from_zero,
                                        .finish = finish};

    identity_declare(&identity);
    lifecycle_init(&lifecycle);
}

VG_DETERMINE_INTERFACE_VERSION(introduce)
