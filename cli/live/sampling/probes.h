// The sampling events of perf_event_open(2), and the kernel's records of them in the order of time.
#pragma once

#include "cli/counters/events.h"

typedef struct {
    pid_t pid; // Or EVERY_PROCESS.
    uint64_t frequency;
    bool wants_callers;
} SamplingPlan;

// PERF_RECORD_SAMPLE, as these events ask for it. The last two members need wants_callers.
typedef struct {
    struct perf_event_header header;
    uint64_t address;
    uint32_t process, thread;
    uint64_t time, event_id, period;
    uint64_t depth, chain[];
} SampleRecord;

// All the events of one processor write to one ring.
typedef struct {
    Descriptors fds;
    struct perf_event_mmap_page *page;
    bool was_full; // And the kernel has not yet said what it dropped.
} Ring;

typedef struct {
    uint64_t time, serial;
    size_t ring;
    struct perf_event_header *header;
} PendingRecord;

typedef struct {
    const char *event; // A word, as perf would name it.
    bool sees_kernel;
    ARRAY(Ring) rings; // By processor.
    size_t ring_size;
    bool may_overlap; // A thread may have two events on a processor.
    Map event_ids;    // The one that counts then, by thread and processor.
    ARRAY(PendingRecord) pending;
    uint64_t serial, latest_time;
} Probes;

// Samples all threads, and whatever they start. Fails, with the remedy, if the kernel refuses.
Probes probes_open(const SamplingPlan *plan);
void probes_close(Probes *probes);

// Empties the rings. HANDLE gets the records that are sure to have no earlier ones still to come.
typedef void RecordHandler(void *context, const struct perf_event_header *record);
void probes_read(Probes *probes, RecordHandler *handle, void *context);

// Whether records may have been dropped that no PERF_RECORD_LOST has told of.
bool probes_may_have_dropped(const Probes *probes);
