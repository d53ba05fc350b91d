#include "base/names.h"

#include "base/text.h"

static uint64_t hash_text(const char *text, size_t length)
{
    uint64_t hash = length;
    size_t done = 0;

    for (; done + sizeof hash <= length; done += sizeof hash)
        hash = hash_pair(hash ^ (hash >> 32), *(const UnalignedWord *)(text + done));
    for (; done < length; done++)
        hash = hash * 257 + (unsigned char)text[done];
    return hash;
}

const Name *names_intern(NameTable *table, const char *text)
{
    size_t length = text_length(text);
    uint64_t hash = hash_text(text, length);
    uint64_t collisions = 0;
    Name *name;

    for (; (name = map_get(&table->by_hash, hash, collisions)); collisions++)
        if (text_equals(name->text, text))
            return name;
    name = arena_alloc(&table->arena, sizeof *name + length + 1);
    name->id = (uint32_t)table->by_hash.count + 1;
    __builtin_memcpy(name->text, text, length);
    map_put(&table->by_hash, hash, collisions, name);
    return name;
}

void names_free(NameTable *table)
{
    map_free(&table->by_hash);
    arena_free(&table->arena);
}
