// Event counts by source line.
#pragma once

#include "base/array.h"
#include "plugin/stretches.h"
#include "plugin/symbols.h"

// Each kind of reference is followed by its first-level and last-level misses.
typedef enum {
    EVENT_IR,
    EVENT_I1MR,
    EVENT_ILMR,
    EVENT_DR,
    EVENT_D1MR,
    EVENT_DLMR,
    EVENT_DW,
    EVENT_D1MW,
    EVENT_DLMW,
    EVENT_BC,
    EVENT_BCM,
    EVENT_BI,
    EVENT_BIM,
    EVENT_COUNT,
} Event;

// Values of Stretch.ending.
typedef enum { ENDS_PLAINLY, ENDS_IN_CONDITIONAL_BRANCH, ENDS_IN_INDIRECT_BRANCH } StretchEnding;

typedef struct {
    const Name *function;
    const Name *home; // The file that defines the function. NULL for code without a symbol.
    SourceLine source;
    uint64_t counts[EVENT_COUNT];
} LineCosts;

typedef ARRAY(LineCosts *) LineList;

// The record of the line that ADDRESS belongs to. It lasts for ever.
LineCosts *costs_of_address(Addr address);

void costs_credit_tally(const Tally *tally, uint64_t executions);
void costs_credit_stretch(const Stretch *stretch);
void costs_zero(void);

// All lines, grouped by file and function.
const LineList *costs_sorted_lines(void);
void costs_sum(uint64_t totals[EVENT_COUNT]);
