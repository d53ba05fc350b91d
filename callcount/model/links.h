// The links of a tree, in order of creation and by their ends. A link never moves.
#pragma once

#include "callcount/model/program.h"

typedef struct Link {
    struct Node *caller;
    const Site *site;
    uint32_t function_id; // The callee's, so that a lookup need not visit that node.
    bool is_recursive;    // The callee is already on the stack.
    struct Node *callee;
    uint64_t calls;
    uint64_t costs[]; // Inclusive, by event.
} Link;

// With the hash at hand, neither a collision nor growing has to visit a link.
typedef struct {
    uint32_t hash;
    uint32_t number; // From 1; 0 if the slot is empty.
} LinkSlot;

typedef struct {
    size_t link_size, count;
    ARRAY(char *) chunks;
    LinkSlot *slots; // Open addressing.
    size_t slot_count;
} Links;

enum { LINKS_PER_CHUNK = 1024 };

void links_init(Links *links, size_t event_count);

// The link with the caller, site and function of KEY, and as recursive if that is asked; or NULL.
Link *links_find(const Links *links, const Link *key, bool compares_recursion);

// Adds a copy, with no counts.
Link *links_add(Links *links, const Link *description);

static inline Link *links_at(const Links *links, size_t index)
{
    return (Link *)(links->chunks.items[index / LINKS_PER_CHUNK] +
                    index % LINKS_PER_CHUNK * links->link_size);
}
