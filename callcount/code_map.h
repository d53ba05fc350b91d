// Tells what kind of code lies at an address, and whose it is.
#pragma once

#include "callcount/model/program.h"
#include "plugin/core.h"

extern Program program;

void code_map_init(void (*after_unmapping)(void));

// Covers ADDRESS, which need not be mapped. Unknown code comes one address at a time.
const Code *code_map_find(Addr address);

// The same, but NULL in place of unknown code.
const Code *code_map_find_known(Addr address);

// Like code_map_find, for a jump that has happened. That may reveal a cold part with no symbol.
const Code *code_map_find_jump_target(Addr address, const Function *from);

Position code_map_position(Addr address);

// The function that stands as the caller of coroutines.
const Function *code_map_coroutine_root(void);
