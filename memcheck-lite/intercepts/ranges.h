// How the replaced string routines check what they touch: once for each range.
#pragma once

#include "memcheck-lite/checks/verdicts.h"
#include "memcheck-lite/memory.h"

// A longer range may be nonsense, and is first cut to what is mapped.
enum { LONGEST_TRUSTED_RANGE = 64 * 1024 };

ALWAYS_INLINE void range_check(const void *start, uint64_t length, unsigned unit, AccessKind kind)
{
    if (RARELY(length > LONGEST_TRUSTED_RANGE || !shadow_allows(&shadow, (uintptr_t)start, length)))
        verdicts_judge_range((uintptr_t)start, length, unit, kind);
}

// A search that found its end at POSITION has read that too, unless it stopped at LIMIT.
ALWAYS_INLINE void range_check_search(const void *start, uint64_t position, uint64_t limit,
                                      unsigned unit)
{
    range_check(start, (position + (position < limit)) * unit, unit, ACCESS_READ);
}

// The number of characters before the terminator, at most LIMIT. They and it are checked.
uint64_t range_string_length(const void *text, uint64_t limit, unsigned unit);

typedef int32_t __attribute__((aligned(1), may_alias)) WideCharacter;
enum { WIDE = sizeof(WideCharacter) };
