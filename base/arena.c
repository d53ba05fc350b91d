#include "base/arena.h"

#include "base/compiler.h"
#include "base/host.h"
#include "base/text.h"

enum { CHUNK_SIZE = 64 * 1024 };

struct ArenaChunk {
    struct ArenaChunk *older;
    char bytes[];
};

void *arena_alloc(Arena *arena, size_t size)
{
    size = align_up(size, sizeof(uint64_t));
    if (size > arena->left) {
        arena->left = max_u64(size, CHUNK_SIZE);
        struct ArenaChunk *chunk = host_alloc(sizeof *chunk + arena->left);
        chunk->older = arena->newest;
        arena->newest = chunk;
        arena->next = chunk->bytes;
    }
    void *block = arena->next;
    arena->next += size;
    arena->left -= size;
    return block;
}

const char *arena_text(Arena *arena, const char *text)
{
    size_t size = text_length(text) + 1;

    return __builtin_memcpy(arena_alloc(arena, size), text, size);
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        struct ArenaChunk *older = arena->newest->older;
        host_free(arena->newest);
        arena->newest = older;
    }
    *arena = (Arena){0};
}
