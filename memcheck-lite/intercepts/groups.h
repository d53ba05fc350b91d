// Blocks that can be freed all at once: those of a heap of mimalloc, or of an arena of jemalloc.
// A group is named by any number but zero, and exists from its first block on.
#pragma once

#include "plugin/core.h"

// Where the group ends with its thread, THREAD is that; otherwise VG_INVALID_THREADID.
void groups_add(uint64_t name, ThreadId thread, uint64_t start);

// The group of the live block at START, or 0.
uint64_t groups_name_of(uint64_t start);

// The first frees the blocks. The others let them live on outside any group.
void groups_destroy(uint64_t name);
void groups_dissolve(uint64_t name);
void groups_end_thread(ThreadId thread);
