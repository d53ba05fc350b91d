#include "cli/counters/attached.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/counters/events.h"
#include "cli/process/process_status.h"
#include "cli/support/status.h"

static Events attach(pid_t pid, TextList *notes)
{
    Events events = events_attach(pid);
    const char *refusal = events.refusals[COUNTER_TASK_CLOCK];

    if (refusal || events.shortage)
        fail("cannot count process %d: %s", pid, refusal ? refusal : events.shortage);
    if (events.doubtful_threads)
        texts_add(notes, word_format("The counts may lack %s that started while the counters "
                                     "were being attached.",
                                     word_counted(events.doubtful_threads, "thread")));
    return events;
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
