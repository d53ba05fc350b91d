#include "cli/counters/attached.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/counters/events.h"
#include "cli/process/process_status.h"
#include "cli/support/status.h"

enum { MOST_TRIES = 5 };

static size_t count_new_threads(pid_t pid, const ThreadList *before)
{
    ThreadList now = running_threads(pid);
    size_t count = 0;
    Map known = {0};

    ARRAY_FOR_EACH (thread, *before)
        map_put(&known, (uint64_t)*thread, 0, thread);
    ARRAY_FOR_EACH (thread, now)
        count += !map_get(&known, (uint64_t)*thread, 0);
    map_free(&known);
    ARRAY_FREE(now);
    return count;
}

static void require_events(const Events *events, pid_t pid)
{
    const char *refusal = events->refusals[COUNTER_TASK_CLOCK];

    if (refusal || events->shortage)
        fail("cannot count process %d: %s", pid, refusal ? refusal : events->shortage);
}

// A thread that starts meanwhile may have inherited the events or not, and nothing tells which. So
// all is done again, lest it go uncounted.
static Events attach(pid_t pid, TextList *notes)
{
    for (int tries = 1;; tries++) {
        ThreadList threads = running_threads(pid);
        Events events = events_attach(pid);
        require_events(&events, pid);

        size_t doubtful = count_new_threads(pid, &threads);
        ARRAY_FREE(threads);
        if (doubtful && tries == MOST_TRIES)
            texts_add(notes, word_format("The counts may lack %s that started while the counters "
                                         "were being attached.",
                                         word_counted(doubtful, "thread")));
        if (!doubtful || tries == MOST_TRIES)
            return events;
        events_close(&events);
    }
}

Measurement attached_measure(pid_t pid, double seconds)
{
    Measurement measurement = {.runs = 1};

    running_allow_many_files();
    Events events = attach(pid, &measurement.notes);
    double start = process_clock();
    events_switch(&events, true);
    if (isinf(seconds) && isatty(STDERR_FILENO))
        fprintf(stderr, "Counting process %d until it ends, or you press Ctrl-C.\n", pid);
    if (running_await(pid, seconds, NULL, NULL) == WAITED_FOR_END)
        texts_add(&measurement.notes, "The process has ended.");
    events_switch(&events, false);
    measurement.seconds = process_clock() - start;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        measurement.readings[counter] = events_read(&events, counter);
    events_close(&events);
    return measurement;
}
