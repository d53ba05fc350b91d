// Puts machine code into a translation without touching VEX's private structures.
//
// A snippet may change the flags, rax, rcx, rdx, r11 and xmm0: VEX keeps nothing there between
// statements.
#pragma once

#include "plugin/amd64/code.h"

typedef struct {
    MachineCode main;
    bool main_takes_operand; // In rax.

    // If there is cold code, the four bytes of MAIN before BRANCH_END become the distance to it. It
    // gets any operand in rax and the address of any DATA in rcx, and goes on after MAIN.
    MachineCode cold, data;
    uint8_t branch_end;

    // The cold code gets neither and never comes back. All such snippets of a block share the
    // first's.
    bool cold_leaves;
} Snippet;

// Call once the command line is read.
void snippets_start(bool are_wanted);

// False if the block must do without.
bool snippets_are_available(void);

// The statement that stands for SNIPPET. OPERAND is a word, or NULL. The statements must keep the
// order in which they are made.
IRStmt *snippets_place(const Snippet *snippet, IRExpr *operand);

static inline void snippets_emit(IRSB *out, const Snippet *snippet, IRExpr *operand)
{
    addStmtToIRSB(out, snippets_place(snippet, operand));
}
