// The counters of perf_event_open(2), for the programs that this process starts or for running
// ones.
#pragma once

#include <linux/perf_event.h>

#include "cli/counters/counter.h"
#include "cli/counters/refusal.h"

typedef ARRAY(int) Descriptors;

typedef struct {
    Descriptors fds[COUNTER_COUNT][MOST_KINDS_OF_CORE]; // One for each thread.
    const char *refusals[COUNTER_COUNT];                // A word, where no PMU took the event.
    const char *only_on[COUNTER_COUNT];                 // A word, where only some did.
    const char *shortage;                               // A word, if descriptors ran out.
    bool is_attached;
    unsigned retries;        // Of attaching a counter, because threads started meanwhile.
    size_t doubtful_threads; // The most that a counter may lack, once the retries had run out.
} Events;

// The system call, for no group: a group counts only when all of it fits. -1 stands for any.
int events_open_one(struct perf_event_attr *event, pid_t thread, int cpu);

// The events count in each later child from its exec on, with its threads and descendants. This
// process is never counted.
Events events_open(void);

// The events count in the threads of PID and in all that those start, while they are switched on.
Events events_attach(pid_t pid);
void events_switch(const Events *events, bool is_on);

// Scales what was multiplexed, unless a kind of core lacks the event.
Reading events_read(const Events *events, Counter counter);

void events_close(Events *events);
void descriptors_close(Descriptors *descriptors);

// Whether the processor has several kinds of core.
bool events_are_hybrid(void);
