#include "engine/plan.h"

#include "engine/second_counters.h"

static Plan plan;

const Plan *plan_block(const EngineBlock *block)
{
    plan = (Plan){0};
    if (engine_tool->instrument)
        engine_tool->instrument(block);
    return &plan;
}

void engine_count(void *owner)
{
    plan.owner = owner;
}

void engine_count_again(const void *data)
{
    plan.second_counter = data;
}

void engine_stop_before(void (*function)(const void *data), const void *data)
{
    plan.stop = (ToolStop){function, data};
}

void engine_call_on(EngineEdge edge, EngineCall call)
{
    plan.edges[edge].call = call;
}

void engine_store_on(EngineEdge edge, uint64_t *word, uint64_t value)
{
    plan.edges[edge].word = word;
    plan.edges[edge].value = value;
}
