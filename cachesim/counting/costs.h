// Event counts by source line, apart for each inlined call that the line lies in.
#pragma once

#include "base/array.h"
#include "base/inlined_calls.h"
#include "plugin/stretches.h"
#include "plugin/symbols.h"
#include "simulator/events.h"

// Whom an instruction is charged to. Most share that of their line.
typedef struct {
    uint64_t *counts;      // The line's.
    uint64_t instructions; // Its part of those, which is never zeroed.
} Account;

typedef struct {
    const Name *function;
    const Name *home; // The file that defines the function. NULL for code without a symbol.
    SourceLine source;
    const InlinedCall *call; // That the line lies in, or NULL.
    uint64_t counts[EVENT_COUNT];
    Account account;
} LineCosts;

typedef ARRAY(LineCosts *) LineList;

// The record of the line that ADDRESS belongs to. It lasts for ever.
LineCosts *costs_of_address(Addr address);

void costs_credit(Account *account, uint64_t instructions);
void costs_credit_tally(const Tally *tally, uint64_t executions);
void costs_credit_stretch(const Stretch *stretch);
void costs_zero(void);

// All lines, grouped by file, function and inlined call.
const LineList *costs_sorted_lines(void);
void costs_sum(uint64_t totals[EVENT_COUNT]);
