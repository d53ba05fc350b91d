// This mode's tuned code: machine code of our own that reaches the undefined bits directly.
//
// Nearly all loads and registers hold defined values all the time. So a block assumes that they do,
// tests the assumption with one comparison, and computes no bits for what stems from them. If a
// test fails, the block is left before that instruction and translated again with the doubt
// recorded.
#pragma once

#include "plugin/ir.h"

// A set of registers, or halves of wide ones. Not every register has a place in it.
typedef uint64_t Slots;

// Call if tuned_start has succeeded. Returns false if every block must be portable.
bool quick_start(void);

// Returns false if this block must be portable; of the functions below it may then use none.
bool quick_begin_block(IRSB *out);

// The slots that a range of the guest state touches, or those that it covers wholly.
Slots quick_slots(Int offset, Int size, bool is_whole);

// At the start of a block. Afterwards all of these have no undefined bits.
void quick_claim_registers(IRSB *out, Slots assumed, Slots overwritten);

// Call after bits that may be undefined have been put there.
void quick_note_register(IRSB *out, Int offset, Int size);

// The guest state must be that of the start of the instruction.
void quick_assume_defined(IRSB *out, IRExpr *address, Int size);

// As their namesakes in accesses.h. An access in the running function's frame is never invalid.
void quick_load(IRSB *out, IRExpr *address, Int size, bool is_in_frame);
void quick_store(IRSB *out, IRExpr *address, Int size, bool is_in_frame);
void quick_store_defined(IRSB *out, IRExpr *address, Int size, bool is_in_frame);

// Reports the use unless WORD is zero.
void quick_check_use(IRSB *out, IRExpr *word, Addr ip, unsigned size);

// Returns false if the length does not suit it.
bool quick_poison(IRSB *out, IRExpr *start, uint64_t length);

// The bits of an address are mapped when they are first touched. If CONTEXT stopped at such a
// touch, this lets it go on and returns true.
bool quick_recover(struct vki_ucontext *context, Addr fault);
