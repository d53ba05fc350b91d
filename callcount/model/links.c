#include "callcount/model/links.h"

enum { FIRST_SLOT_COUNT = 1024 };

static uint32_t hash_of(const Link *link)
{
    return hash_pair((uintptr_t)link->caller, ((uintptr_t)link->site << 16) + link->function_id) >>
           32;
}

static size_t home_of(const Links *links, uint32_t hash)
{
    return hash * links->slot_count >> 32;
}

static size_t after(const Links *links, size_t index)
{
    return (index + 1) & (links->slot_count - 1);
}

static void insert(Links *links, LinkSlot slot)
{
    size_t index = home_of(links, slot.hash);

    while (links->slots[index].number)
        index = after(links, index);
    links->slots[index] = slot;
}

static void resize_slots(Links *links, size_t slot_count)
{
    Links old = *links;

    links->slots = host_alloc(slot_count * sizeof(LinkSlot));
    links->slot_count = slot_count;
    for (size_t i = 0; i < old.slot_count; i++)
        if (old.slots[i].number)
            insert(links, old.slots[i]);
    host_free(old.slots);
}

void links_init(Links *links, size_t event_count)
{
    *links = (Links){.link_size = sizeof(Link) + event_count * sizeof(uint64_t)};
    resize_slots(links, FIRST_SLOT_COUNT);
}

Link *links_find(const Links *links, const Link *key, bool compares_recursion)
{
    uint32_t hash = hash_of(key);

    for (size_t i = home_of(links, hash); links->slots[i].number; i = after(links, i)) {
        if (links->slots[i].hash != hash)
            continue;
        Link *link = links_at(links, links->slots[i].number - 1);
        if (link->caller == key->caller && link->site == key->site &&
            link->function_id == key->function_id &&
            (!compares_recursion || link->is_recursive == key->is_recursive))
            return link;
    }
    return NULL;
}

Link *links_add(Links *links, const Link *description)
{
    if (links->count % LINKS_PER_CHUNK == 0)
        ARRAY_PUSH(links->chunks, host_alloc(LINKS_PER_CHUNK * links->link_size));
    Link *link = links_at(links, links->count++);
    *link = *description;
    if (4 * links->count > 3 * links->slot_count)
        resize_slots(links, 2 * links->slot_count);
    insert(links, (LinkSlot){hash_of(link), (uint32_t)links->count});
    return link;
}
