// Finds the own functions of jemalloc and mimalloc, which take and give the same blocks as malloc.
// They are replaced where they stand, in a library or in the program.
#pragma once

#include "memcheck-lite/state/routines.h"
#include "memcheck-lite/state/symbol_table.h"

// What an object's symbols show. Zeroed, it shows nothing.
typedef struct {
    const char *jemalloc_options, *jemalloc_writer; // The names of malloc_conf and malloc_message.
    bool has_jemalloc_operators, has_mimalloc, has_private_mimalloc;
} LibrarySigns;

void allocator_libraries_notice(LibrarySigns *signs, const Symbol *symbol);

static inline bool allocator_libraries_hold_mimalloc(const LibrarySigns *signs)
{
    return signs->has_mimalloc && !signs->has_private_mimalloc;
}

typedef void RoutineReplacer(const Symbol *function, const Routine *routine);

// Call once SIGNS has seen all the symbols of OBJECT.
void allocator_libraries_replace(const LibrarySigns *signs, const DebugInfo *object,
                                 RoutineReplacer *replace);

// Whether the object's operators new and delete are those of a jemalloc that it holds.
bool allocator_libraries_own_operators(const LibrarySigns *signs, const DebugInfo *object);

bool allocator_libraries_is_in_mimalloc(Addr address);

// Whether mimalloc's heaps outlast the threads that made them, as from its version 3 on.
bool allocator_libraries_share_heaps(void);

void allocator_libraries_forget(Range code);
