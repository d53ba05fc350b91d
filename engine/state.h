// What generated code, switch.S and the engine's C share. All of it is static, and so within reach
// of a 32-bit displacement. One copy serves all threads, since none is ever stopped in the cache.
#pragma once

#include "base/compiler.h"
#include "engine/layout.h"
#include "engine/run.h"

extern const EngineHost *engine_host;
extern const EngineTool *engine_tool;

// Why generated code has left. Most come with an index.
typedef enum {
    STOP_HELPER = STOP_FOR_HELPER,
    STOP_UNLINKED, // A direct transfer to an entry that has no code.
    STOP_MISSED,   // An indirect transfer, by a Way, to a target that the table lacks.
    STOP_TOOL,     // With a StopRecord.
    STOP_FAULT,

    // These come with a mark.
    STOP_POLL,
    STOP_STALE,
    STOP_SYSCALL,
    STOP_PAUSE,
    STOP_RELOAD, // Only to go through switch.S, which leaves the vectors' upper halves clean.
} Stop;

enum { STOP_INDEX_SHIFT = 4 };

extern uint32_t engine_stop;

typedef struct {
    EngineHelper *function;
    const void *data;
    uint64_t target, sp;
} HelperCall;

extern HelperCall engine_helper_call;

// Where the program's registers and flags wait while generated code uses the real ones. The flags
// are what lahf and seto leave in %eax.
extern uint64_t engine_spills[REGISTER_COUNT], engine_saved_flags, engine_jump_sp;

// The clock lives in a vector register, where it needs no flags and is seldom in the program's way.
// The program's own value of that register stays in engine_cpu. While an instruction has it, the
// clock is parked. switch.S saves the real register in engine_clock_vector.
enum { CLOCK_VECTOR = 15 };
extern uint64_t engine_clock_vector[8], engine_parked_clock[2];
extern bool engine_has_clock, engine_has_avx512_state;

// In switch.S. The first loads the program's registers and runs the code that engine_next gives,
// again and again until that gives NULL. Generated code comes back by jumping to the second.
void engine_switch(void);
void engine_leave(void);
const void *engine_next(void);

// For calls on edges. The second only returns.
void engine_call_helper(void);
void engine_return_from_helper(void);
