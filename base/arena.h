// Many small allocations that never move and are freed together. A zeroed arena is empty.
#pragma once

#include <stddef.h>

typedef struct {
    struct ArenaChunk *newest;
    char *next;
    size_t left;
} Arena;

// Zeroed and aligned to eight bytes.
void *arena_alloc(Arena *arena, size_t size);
const char *arena_text(Arena *arena, const char *text); // A copy.
void arena_free(Arena *arena);
