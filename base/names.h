// Interned strings: equal texts give the same Name, so names compare by address.
#pragma once

#include "base/arena.h"
#include "base/map.h"

typedef struct {
    uint32_t id; // From 1, in order of first use.
    char text[];
} Name;

// A zeroed table is empty.
typedef struct {
    Map by_hash;
    Arena arena;
} NameTable;

// The result lives as long as the table.
const Name *names_intern(NameTable *table, const char *text);
void names_free(NameTable *table);
