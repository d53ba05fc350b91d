// A hook stands in front of a function of Valgrind's core. Its definition is the only place that
// names it: plugin/hooks/link finds it in the tool's objects.
#pragma once

#include "plugin/core_private.h"

// The linker sends the core's calls of NAME to the body that follows, which may call __real_NAME.
// It cannot do that for a call from the object file that defines NAME.
#define HOOK(Result, name, ...)        \
    Result __real_##name(__VA_ARGS__); \
    Result __wrap_##name(__VA_ARGS__); \
    Result __wrap_##name(__VA_ARGS__)

// A section of an object, as the core's readers of debug information take it.
typedef struct {
    void *image;
    ULong offset, size;
} CoreSection;

// Each instruction that VEX emits for x86-64.
#define EMITTER_PARAMETERS                                                                         \
    Bool *is_counter, UChar *code, Int room, const void *instruction, UWord is_64_bit, UWord host, \
        const void *chain_slow, const void *chain_fast, const void *indirect, const void *assisted
#define EMITTER_ARGUMENTS \
    is_counter, code, room, instruction, is_64_bit, host, chain_slow, chain_fast, indirect, assisted
