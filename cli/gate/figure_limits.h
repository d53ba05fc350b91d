// How far a figure may grow: by a tolerance over what was recorded, and up to a budget.
#pragma once

#include "cli/gate/figures.h"

#define DEFAULT_TOLERANCE "default"
#define NO_LIMIT UINT64_MAX

typedef struct {
    const char *tolerance; // "2.5%", "off" or DEFAULT_TOLERANCE.
    bool has_budget;
    uint64_t budget;
} Limit;

// Both take the value of their option, --tolerance or --budget, and fail on a bad one.
void limits_parse_tolerances(Limit limits[FIGURE_COUNT], const char *list);
void limits_parse_budgets(Limit limits[FIGURE_COUNT], const char *list);

bool limit_is_tolerance(const char *text);
const char *limit_tolerance(const Limit *limit);

// The most that FIGURE may grow to from RECORDED by its tolerance; NO_LIMIT if that is off.
uint64_t limit_tolerated(const Limit *limit, Figure figure, uint64_t recorded);
