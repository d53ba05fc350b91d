// Each processor has its own ring, but a sample on one may lie in a library that was mapped on
// another. So the records are sorted, and wait until every ring has been read once more.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/live/sampling/probes.h"

// A mapping with the longest path, which is more than the deepest usual chain.
enum { LARGEST_RECORD = 4096 + 256 };

// What follows every record that is no sample.
typedef struct {
    uint32_t process, thread;
    uint64_t time, event_id;
} Trailer;

static void copy_from_ring(void *to, const Probes *probes, const Ring *ring, uint64_t at,
                           size_t size)
{
    const char *data = (const char *)ring->page + sysconf(_SC_PAGESIZE);
    size_t start = at % probes->ring_size, first = min_u64(size, probes->ring_size - start);

    memcpy(to, data + start, first);
    memcpy((char *)to + first, data, size - first);
}

static const Trailer *trailer_of(const struct perf_event_header *record)
{
    return (const Trailer *)((const char *)record + record->size) - 1;
}

static uint64_t time_of(const struct perf_event_header *record)
{
    return record->type == PERF_RECORD_SAMPLE ? ((const SampleRecord *)record)->time
                                              : trailer_of(record)->time;
}

static void empty_ring(Probes *probes, Ring *ring)
{
    uint64_t head = __atomic_load_n(&ring->page->data_head, __ATOMIC_ACQUIRE);
    uint64_t tail = ring->page->data_tail;
    struct perf_event_header header;

    if (head != tail) // The first record after a loss tells of it.
        ring->was_full = head - tail + LARGEST_RECORD > probes->ring_size;
    for (; tail < head; tail += header.size) {
        copy_from_ring(&header, probes, ring, tail, sizeof header);
        struct perf_event_header *record = host_alloc(header.size);
        copy_from_ring(record, probes, ring, tail, header.size);
        ARRAY_PUSH(probes->pending, (PendingRecord){time_of(record), probes->serial++,
                                                    (size_t)(ring - probes->rings.items), record});
        probes->latest_time = max_u64(probes->latest_time, time_of(record));
    }
    __atomic_store_n(&ring->page->data_tail, tail, __ATOMIC_RELEASE);
}

static void empty_rings(Probes *probes)
{
    ARRAY_FOR_EACH (ring, probes->rings)
        if (ring->page)
            empty_ring(probes, ring);
}

static int compare_records(const void *first, const void *second)
{
    const PendingRecord *a = first, *b = second;

    return a->time != b->time ? compare_u64(a->time, b->time) : compare_u64(a->serial, b->serial);
}

// Of a thread's events on a processor, the first to take a sample is the one that counts.
static bool is_surplus(Probes *probes, const PendingRecord *record)
{
    const SampleRecord *sample = (const SampleRecord *)record->header;

    if (record->header->type == PERF_RECORD_EXIT)
        for (size_t ring = 0; ring < probes->rings.count; ring++)
            map_remove(&probes->event_ids, trailer_of(record->header)->thread, ring);
    if (record->header->type != PERF_RECORD_SAMPLE)
        return false;

    void *id = (void *)(uintptr_t)sample->event_id;
    void *chosen = map_get(&probes->event_ids, sample->thread, record->ring);
    if (!chosen)
        map_put(&probes->event_ids, sample->thread, record->ring, id);
    return chosen && chosen != id;
}

void probes_read(Probes *probes, RecordHandler *handle, void *context)
{
    enum { RECORDS_BETWEEN_READINGS = 16 }; // Handling one may mean reading a binary's symbols.
    size_t done = 0;

    empty_rings(probes);
    uint64_t settled = probes->latest_time;
    empty_rings(probes);
    ARRAY_SORT(probes->pending, compare_records);
    for (size_t sorted = probes->pending.count; done < sorted; done++) {
        PendingRecord record = probes->pending.items[done];
        if (record.time > settled)
            break;
        if (!probes->may_overlap || !is_surplus(probes, &record))
            handle(context, record.header);
        host_free(record.header);
        if (done % RECORDS_BETWEEN_READINGS == 0)
            empty_rings(probes);
    }
    probes->pending.count -= done;
    if (done)
        memmove(probes->pending.items, probes->pending.items + done,
                probes->pending.count * sizeof(PendingRecord));
}

bool probes_may_have_dropped(const Probes *probes)
{
    ARRAY_FOR_EACH (ring, probes->rings)
        if (ring->was_full)
            return true;
    return false;
}
