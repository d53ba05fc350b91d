// What the hint on instructions needs from each processor's folder.
#pragma once

#include "plugin/dead_end.h"
#include "plugin/hooks/hook.h"

// Instructions that compilers choose for a recent processor, and that Valgrind cannot run.
typedef struct {
    const char *problem, *remedy;
    bool (*holds)(Addr instruction); // The address need not be mapped.
} MissingExtension;

extern const MissingExtension missing_extension;

// Whether the instruction is illegal on purpose, as that of __builtin_trap is.
bool is_deliberate_trap(Addr instruction);
