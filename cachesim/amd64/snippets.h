// Puts machine code into a translation without touching VEX's private structures.
//
// A snippet may change the flags, rax, rcx, rdx and r11: VEX keeps nothing there between
// statements.
#pragma once

#include "plugin/core.h"

typedef struct {
    uint8_t length;
    uint8_t bytes[63];
} Code;

typedef struct {
    Code main;
    bool main_takes_operand; // In rax.

    // If there is cold code, the four bytes of MAIN before BRANCH_END become the distance to it. It
    // gets the operand in rax and the address of DATA in rcx, and goes on after MAIN.
    Code cold, data;
    uint8_t branch_end;
} Snippet;

// False if the block must do without.
bool snippets_are_available(void);

// OPERAND is a word, or NULL.
void snippets_emit(IRSB *out, const Snippet *snippet, IRExpr *operand);

void code_append(Code *code, const void *bytes, size_t length);

#define CODE_APPEND(code, ...) \
    code_append(code, (const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))
