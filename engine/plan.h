// What the tool has asked for, for one block.
#pragma once

#include "engine/state.h"

typedef struct {
    EngineCall call; // None if its helper is NULL.
    uint64_t *word;  // Likewise.
    uint64_t value;
} EdgePlan;

typedef struct {
    void (*function)(const void *data);
    const void *data;
} ToolStop;

typedef struct {
    void *owner;
    const void *second_counter;
    ToolStop stop;
    EdgePlan edges[EDGE_COUNT];
} Plan;

// Valid until the next call.
const Plan *plan_block(const EngineBlock *block);

static inline bool edge_is_empty(const EdgePlan *edge)
{
    return !edge->call.helper && !edge->word;
}
