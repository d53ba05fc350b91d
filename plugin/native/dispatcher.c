#include "plugin/native/dispatcher.h"

#include "engine/run.h"
#include "plugin/core_private.h"
#include "plugin/native/faults.h"
#include "plugin/native/host.h"
#include "plugin/native/registers.h"
#include "plugin/scratch.h"

#include <libvex_trc_values.h>

// The scheduler's own reasons, beside VEX's.
enum {
    GO_ON = 29,
    NEEDS_TRANSLATION = 37,
    TIME_IS_UP = 41,
    CHAIN_TO_SLOW_ENTRY = 49,
    CHAIN_TO_FAST_ENTRY = 51,
};

// The core charges a thread for one block more than the counter has gone down by.
static void set_time_left(VexGuestArchState *state, int32_t time)
{
    state->host_EvC_COUNTER = (UInt)(time - 1);
}

// With time for one block, VEX comes straight back. Its wishes to chain are not passed on.
static UWord step(VexGuestArchState *state, const VexDispatcher *vex)
{
    Addr translation = vex->find(state->guest_RIP);
    UInt time = state->host_EvC_COUNTER;
    DispatchResult result = {0};

    if (!translation)
        return NEEDS_TRANSLATION;
    native_note_step();
    state->host_EvC_COUNTER = 1;
    scratch_enter(VG_(get_running_tid)());
    vex->run(result, state, translation);
    scratch_leave();
    state->host_EvC_COUNTER = time;
    switch (result[0]) {
    case NEEDS_TRANSLATION:
    case TIME_IS_UP:
    case CHAIN_TO_SLOW_ENTRY:
    case CHAIN_TO_FAST_ENTRY:
        return GO_ON;
    default:
        return result[0];
    }
}

// A wrapper finds the function that it wraps in guest_NRADDR.
static void redirect(VexGuestArchState *state)
{
    Bool is_wrapped = False;
    Addr from = state->guest_RIP, to = VG_(redir_do_lookup)(from, &is_wrapped);

    // First, because the tool may publish the engine's registers.
    native_note_redirection(from, to);
    state->guest_RIP = to;
    state->guest_NRADDR = is_wrapped ? from : 0;
}

// VEX_TRC_JMP_NOREDIR means to go on, with the next instruction even if it is redirected.
static UWord answer(EngineResult result, VexGuestArchState *state, const VexDispatcher *vex)
{
    switch (result) {
    case ENGINE_SYSCALL:
        return VEX_TRC_JMP_SYS_SYSCALL;
    case ENGINE_PAUSED:
        return VEX_TRC_JMP_YIELD;
    case ENGINE_CANNOT_RUN:
        return step(state, vex);
    case ENGINE_REDIRECTED:
        redirect(state);
        return VEX_TRC_JMP_NOREDIR;
    case ENGINE_FAULTED:
        faults_deliver();
        return native_is_running() ? VEX_TRC_JMP_NOREDIR : GO_ON;
    default:
        return TIME_IS_UP;
    }
}

// RESULT is set last: the core asserts that it is untouched when a fault jumps out of here.
void dispatcher_run(DispatchResult result, VexGuestArchState *state, const VexDispatcher *vex)
{
    int32_t time = (int32_t)state->host_EvC_COUNTER;
    bool is_unredirected = false;
    UWord reason;

    do {
        registers_load(state);
        EngineResult stop = engine_run(&time, is_unredirected);
        registers_store();
        set_time_left(state, time);
        reason = answer(stop, state, vex);
        is_unredirected = VG_(redir_do_lookup)(state->guest_RIP, NULL) != state->guest_RIP;
    } while (reason == VEX_TRC_JMP_NOREDIR);
    result[0] = reason;
}
