// Tells what kind of code lies at an address, and whose it is.
#pragma once

#include "callcount/model/program.h"
#include "plugin/core.h"

extern Program program;

void code_map_init(void);

// Covers ADDRESS, which need not be mapped. Unknown code comes one address at a time.
const Code *code_map_find(Addr address);

// The same, but NULL in place of unknown code.
const Code *code_map_find_known(Addr address);

Position code_map_position(Addr address);

// The function that stands as the caller of coroutines.
const Function *code_map_coroutine_root(void);

// Indirect calls and jumps look up their targets all the time.
typedef struct {
    Addr address;
    const Code *code;
} RecentTarget;

enum { RECENT_TARGET_BITS = 12 };
extern RecentTarget code_map_recent_targets[1 << RECENT_TARGET_BITS];

ALWAYS_INLINE RecentTarget *code_map_recent_target(Addr address)
{
    return &code_map_recent_targets[hash_pair(0, address) >> (64 - RECENT_TARGET_BITS)];
}

ALWAYS_INLINE const Code *code_map_find_target(Addr address)
{
    RecentTarget *recent = code_map_recent_target(address);

    if (RARELY(recent->address != address || !recent->code))
        *recent = (RecentTarget){address, code_map_find(address)};
    return recent->code;
}
