// Follows a block as it is translated, and decides whose each instruction is and what each transfer
// of control means. Free of IR.
#pragma once

#include "callcount/model/tracker.h"
#include "plugin/core.h"

typedef struct {
    Addr address, next_address;
    const Code *code;         // Of the instruction; NULL if that is unknown.
    const Function *function; // Whose lines are being charged; NULL in a stub.
    const Function *owner_of_mix;
    Position position;
    Line *line;         // May be NULL.
    bool notes_targets; // In the sites of direct transfers.
    bool moves_stack;   // The code generator sets this once the block writes the stack pointer.
} Walk;

// Most stand for the helper of that name in events.h.
typedef enum {
    EVENT_NONE,
    EVENT_CALL,
    EVENT_PLT_CALL, // Needs no helper: the site goes into SCRATCH_PLT_CALL.
    EVENT_PASSAGE_CALL,
    EVENT_JUMP_TO_STUB,
    EVENT_DIRECT_JUMP,
    EVENT_INDIRECT_JUMP,
    EVENT_INDIRECT_JUMP_IF_LEAVING, // Only if the target lies outside Walk.code.
    EVENT_STUB_JUMP,
    EVENT_RETURN,
} EventKind;

typedef struct {
    EventKind kind;
    const Site *site; // NULL for a return, and for no event.
} Event;

// For a block that the running thread is about to run.
Walk walk_begin(Addr start, bool notes_targets);
void walk_to_instruction(Walk *walk, Addr address, UInt length);

// The first is for each instruction that counts. The second gives the mix of those since its last
// call, or NULL.
void walk_add_to_mix(Walk *walk);
const Mix *walk_end_mix(const Walk *walk);

// Hand-written code may run on into the next function. Returns whether the block does so at
// FOLLOWING; the stretch then ends, with *EVENT.
bool walk_runs_on(Walk *walk, Addr following, Event *event);

// The current instruction, as a site that leads nowhere.
const Site *walk_site(const Walk *walk);

// What a transfer from the current instruction means. TARGET is 0 if it is computed.
Event walk_classify(const Walk *walk, TransferKind kind, Addr target);
