// The code for one block: the check of its bytes, the tool's stop, its counter, and the copy.
#pragma once

#include "engine/plan.h"
#include "engine/writer.h"

// Where a STOP_TOOL leads. Its index is that of one of these.
typedef struct {
    ToolStop stop;
    uint64_t address;
    const uint8_t *resumption;
} StopRecord;

const StopRecord *blocks_stop(uint32_t index);
void blocks_reset(void);

// Returns whether the code goes on to what follows the block.
bool block_write(CodeWriter *writer, const EngineBlock *block);
