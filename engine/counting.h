// The code at the top of a block that counts it, and that ends time slices. See counts.h.
#pragma once

#include "engine/plan.h"
#include "engine/writer.h"

void counting_write(CodeWriter *writer, const EngineBlock *block, const Plan *plan);

// In its place, for a tool that counts nothing.
void counting_write_poll(CodeWriter *writer, const EngineBlock *block);
