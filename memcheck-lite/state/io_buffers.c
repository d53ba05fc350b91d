#include "memcheck-lite/state/io_buffers.h"

#include "plugin/core.h"

typedef struct {
    Range whole;
    uint64_t used;
    uint16_t next_id;
} Buffer;

static Buffer *obtain(IoBuffers *buffers, uint16_t group, uint16_t id)
{
    return map_obtain(&buffers->by_id, id, group, &buffers->arena, sizeof(Buffer));
}

void io_buffers_provide(IoBuffers *buffers, const Submission *submission)
{
    uint64_t start = submission->address;
    uint16_t id = (uint16_t)submission->second_address;

    for (int32_t i = 0; i < submission->fd && i <= UINT16_MAX; i++, id++) {
        *obtain(buffers, submission->buffer_group, id) =
            (Buffer){{start, start + submission->length}, 0, (uint16_t)(id + 1)};
        start += submission->length;
    }
}

void io_buffers_add_ring(IoBuffers *buffers, const BufferRingRegistration *registration)
{
    ARRAY_PUSH(buffers->rings, (BufferRing){registration->address, registration->count,
                                            .group = registration->group});
}

void io_buffers_map_ring(IoBuffers *buffers, uint16_t group, uint64_t start)
{
    ARRAY_FOR_EACH (ring, buffers->rings)
        if (ring->group == group)
            ring->entries = start;
}

void io_buffers_remove_ring(IoBuffers *buffers, uint16_t group)
{
    size_t kept = 0;

    ARRAY_FOR_EACH (ring, buffers->rings)
        if (ring->group != group)
            buffers->rings.items[kept++] = *ring;
    buffers->rings.count = kept;
}

// The kernel moves the start of an entry that it uses bit by bit, and may have done so already.
static void note_entry(IoBuffers *buffers, BufferRing *ring, BufferEntry entry, bool is_first)
{
    Buffer *buffer = obtain(buffers, ring->group, entry.id);
    Range whole = {entry.address, entry.address + entry.length};

    if (whole.end == buffer->whole.end)
        whole.start = min_u64(whole.start, buffer->whole.start);
    *buffer = (Buffer){.whole = whole};
    if (!is_first)
        obtain(buffers, ring->group, ring->latest_id)->next_id = entry.id;
    ring->latest_id = entry.id;
}

void io_buffers_catch_up(IoBuffers *buffers)
{
    ARRAY_FOR_EACH (ring, buffers->rings) {
        const BufferEntry *entries = (const BufferEntry *)ring->entries;
        if (!VG_(am_is_valid_for_client)(ring->entries, ring->count * sizeof *entries,
                                         VKI_PROT_READ))
            continue;
        for (uint16_t tail = entries->tail; ring->seen != tail; ring->seen++)
            note_entry(buffers, ring, entries[ring->seen & (ring->count - 1)],
                       !map_get(&buffers->by_id, ring->latest_id, ring->group));
    }
}

Range io_buffers_take(IoBuffers *buffers, uint16_t group, uint16_t *id, uint64_t length,
                      bool is_kept)
{
    Buffer *buffer = map_get(&buffers->by_id, *id, group);

    if (!buffer)
        return (Range){0};
    uint64_t start = buffer->whole.start + buffer->used;
    Range written = {start, min_u64(start + length, buffer->whole.end)};
    buffer->used = is_kept ? written.end - buffer->whole.start : 0;
    *id = buffer->next_id;
    return written;
}

void io_buffers_free(IoBuffers *buffers)
{
    map_free(&buffers->by_id);
    ARRAY_FREE(buffers->rings);
    arena_free(&buffers->arena);
}
