// Finds the routines to replace in each object that the program loads.
//
// In a dynamic program the core redirects them to placeholders in our preload. Where no preload
// reaches, in the dynamic loader, in musl and in a static program, they are replaced where they
// stand.
#pragma once

#include "memcheck-lite/state/routines.h"

#define PRELOAD_PREFIX "vgpreload_memcheck-lite-"

// Call once the core has redirected what it wants in OBJECT.
void objects_add(const DebugInfo *object);
void objects_remove(const DebugInfo *object);

// The routine whose code starts at ENTRY, or NULL.
const Routine *objects_routine_at(Addr entry);

// Whether an allocation function at ENTRY must run as it stands.
bool objects_keeps_own_allocator(Addr entry);

// The own malloc of the C library that holds NEIGHBOUR, or else of the program's. 0 if there is
// none.
Addr objects_original_malloc(Addr neighbour);

bool objects_include_musl(void);

// NULL in a static program.
const char *objects_libc_path(void);

// False if the way a block was allocated says nothing about how it must be freed.
bool objects_keep_families_apart(void);

// Call for each block that is translated as it stands.
void objects_note_running(Addr entry);

// Why the program's allocations go unseen, or NULL if they do not.
const char *objects_why_unchecked(bool has_allocated);

// Whether it matters that a block starts at ENTRY.
bool objects_watch(Addr entry);

// While this is set, a stack is not worth reading a system library's line tables for.
extern bool objects_spare_system_lines;

// Whether TARGET is a part of the preload that serves only checks which this run does not make.
bool objects_is_needless_replacement(Addr target);
