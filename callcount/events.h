// Passes the calls, jumps and returns of generated code on to the tracker.
#pragma once

#include "callcount/model/shortcuts.h"
#include "plugin/scratch.h"

// The measured instructions that have run, up to the end of the last stretch.
#define SCRATCH_CLOCK SCRATCH_FIRST_FOR_TOOL

// The site of a call of a PLT entry whose jump is yet to come, or 0. Such a call needs no helper.
#define SCRATCH_PLT_CALL (SCRATCH_FIRST_FOR_TOOL + 1)

extern Tracker tracker;

// They all take the stack pointer on arrival at the target. The first takes no shortcut.
void on_transfer(const Site *site, Addr target, Addr sp, uint64_t clock, TransferKind kind);
void on_call(const Site *site, Addr target, Addr sp, uint64_t clock);
void on_passage_call(const Site *site, Addr sp);
void on_jump_to_stub(const Site *site, Addr target, Addr sp, uint64_t clock);
void on_direct_jump(const Site *site, Addr target, Addr sp, uint64_t clock);
void on_indirect_jump(const Site *site, Addr target, Addr sp, uint64_t clock);
void on_stub_jump(const Site *site, Addr target, Addr sp, uint64_t clock, const Site *plt_call);
void on_redirection(Addr target, Addr sp, uint64_t clock);

// The first is quicker, but only for a run that counts nothing but instructions.
void on_return(Addr target, Addr sp, uint64_t clock);
void on_any_return(Addr target, Addr sp, uint64_t clock);

// A block with that Mix has run on the running path.
void on_mix(const void *mix, uint64_t times);

// After a fault, instructions of LINE that its block's mix lacks. Modulo 2 to the 64.
void on_line_alone(Node *node, const Line *line, uint64_t instructions);
