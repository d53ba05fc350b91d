// Library routines that run natively, in one call from generated code.
#pragma once

#include "memcheck-lite/model/stacks.h"
#include "memcheck-lite/state/library_routine_list.h"
#include "memcheck-lite/state/registers.h"
#include "memcheck-lite/state/routine_list.h"

typedef enum {
    OUTCOME_RETURN,       // The result is in its register.
    OUTCOME_RUN_ORIGINAL, // The library's own code throws, aborts or refuses better than we can.
    OUTCOME_NO_MEMORY,    // The library's malloc gets an impossible size, and so sets errno.
    OUTCOME_IN_DOUBT,     // As OUTCOME_RETURN, but uninit_doubt has undefined bits of the result.
} Outcome;

// FRAME is the routine's own, the innermost of any stack that it takes.
typedef Outcome Implementation(Registers *registers, Frame *frame);

typedef enum {
    ROLE_C_ALLOCATOR,
    ROLE_CXX_ALLOCATOR,
    ROLE_STRING,
    ROLE_INTERPOSED,
    ROLE_PRELUDE, // Runs before the original, not in its place.
} Role;

// Flags. A routine that hands a call back has another outcome than OUTCOME_RETURN.
enum { READS = 0, WRITES_FIRST = 1, MAY_HAND_BACK = 2, HAS_NO_RESULT = 4 };

// More flags, for mimalloc. Its functions keep the core from redirecting their standard names.
enum { IS_MIMALLOC = 8, ZEROES = 16, IS_NEW = 32, FREES_ANYWAY = 64 };

typedef struct {
    const char *name;
    Implementation *run;
    Role role;
    unsigned unit; // Of a string routine: the bytes in a character.
    unsigned flags;
    const char *arguments; // A letter for each, as in routine_list.h.
} Routine;

static inline bool routine_is_allocator(const Routine *routine)
{
    return routine->role == ROLE_C_ALLOCATOR || routine->role == ROLE_CXX_ALLOCATOR;
}

// These return NULL if there is none. A version after NAME is ignored.
const Routine *routines_find(const char *name);
const Routine *routines_find_in_jemalloc(const char *name);
const Routine *routines_find_in_mimalloc(const char *name);

// The string routine of which NAME, such as __strlen_avx2, is the variant for some CPU.
const Routine *routines_find_variant(const char *name);

#define IMPLEMENT(name) Outcome routine_##name(Registers *registers UNUSED, Frame *frame UNUSED)
#define ARGUMENT(position) (*registers_argument(registers, position))
#define RESULT (*registers_at(registers, GUEST_RESULT_OFFSET))
#define RETURN(value) return RESULT = (uint64_t)(value), OUTCOME_RETURN

#define DECLARE_ROUTINE(number, symbol, implementation, ...) \
    Implementation routine_##implementation;
#define DECLARE_LIBRARY_ROUTINE(symbol, ...) DECLARE_ROUTINE(0, symbol, __VA_ARGS__, 0)
// NOLINTBEGIN(readability-redundant-declaration): some serve several symbols.
C_ALLOCATOR_ROUTINES(DECLARE_ROUTINE)
CXX_ALLOCATOR_ROUTINES(DECLARE_ROUTINE)
STRING_ROUTINES(DECLARE_ROUTINE)
INTERPOSED_ROUTINES(DECLARE_ROUTINE)
CASELESS_ROUTINES(DECLARE_ROUTINE)
JEMALLOC_ROUTINES(DECLARE_LIBRARY_ROUTINE)
JEMALLOC_PRELUDES(DECLARE_LIBRARY_ROUTINE)
MIMALLOC_ROUTINES(DECLARE_LIBRARY_ROUTINE)
MIMALLOC_PRELUDES(DECLARE_LIBRARY_ROUTINE)
// NOLINTEND(readability-redundant-declaration)
Implementation routine_exit, routine_makecontext;
