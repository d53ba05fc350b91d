// The counters of perf_event_open(2), for the programs that this process starts.
#pragma once

#include "cli/counters/counter.h"

typedef struct {
    int fds[COUNTER_COUNT][MOST_KINDS_OF_CORE]; // -1 for none.
    const char *refusals[COUNTER_COUNT];        // A word, where no PMU took the event.
    const char *only_on[COUNTER_COUNT];         // A word, where only some did.
} Events;

// The events count in each later child from its exec on, with its threads and descendants. This
// process is never counted.
Events events_open(void);

// Scales what was multiplexed, unless a kind of core lacks the event.
Reading events_read(const Events *events, Counter counter);

void events_close(Events *events);

// The value of kernel.perf_event_paranoid. False if the kernel has none.
bool events_paranoia(long *level);
