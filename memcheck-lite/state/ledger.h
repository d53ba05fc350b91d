// Keeps the totals and the figures of each allocation site as blocks come and go.
#pragma once

#include "memcheck-lite/state/unwind.h"

extern TotalUsage ledger_total;

ALWAYS_INLINE void ledger_add(Block block)
{
    usage_add(&ledger_total, &stacks.stacks.items[block.record->allocated_at].usage, block.size);
}

ALWAYS_INLINE void ledger_remove(Block block)
{
    usage_remove(&ledger_total, &stacks.stacks.items[block.record->allocated_at].usage, block.size);
}
