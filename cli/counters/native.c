#include "cli/counters/native.h"

#include <math.h>

#include "cli/counters/events.h"

// The readings of one counter so far, by Welford's method.
typedef struct {
    uint64_t count;
    double running_shares;
    long double squared_deviations;
    Reading reading;
} Series;

static void add_reading(Series *series, Reading next)
{
    Reading *mean = &series->reading;

    if (!series->count) {
        *mean = next;
        mean->least = mean->most = next.value;
    }
    if (next.unavailable)
        return;
    long double deviation = next.value - mean->value;
    mean->value += deviation / ++series->count;
    series->squared_deviations += deviation * (next.value - mean->value);
    series->running_shares += next.running_share;
    mean->least = fminl(mean->least, next.value);
    mean->most = fmaxl(mean->most, next.value);
}

static Reading mean_of(const Series *series, uint64_t runs)
{
    Reading mean = series->reading;
    uint64_t count = series->count;

    if (!count)
        return mean;
    mean.running_share = series->running_shares / (double)count;
    mean.has_spread = mean.has_range = count > 1;
    if (mean.has_spread && mean.value)
        mean.spread =
            (double)(sqrtl(series->squared_deviations / (count - 1) / count) / mean.value);
    if (count < runs)
        reading_add_caveat(&mean, "left out of the runs in which it had no turn on a counter");
    return mean;
}

// The kernel accounts for these three whether or not it lets us count them.
static Reading accounted(Counter counter, const JobOutcome *outcome, const char *refusal)
{
    uint64_t value = counter == COUNTER_TASK_CLOCK    ? outcome->cpu_microseconds * 1000
                     : counter == COUNTER_PAGE_FAULTS ? outcome->page_faults
                                                      : outcome->context_switches;

    return (Reading){.caveat = word_format("taken from getrusage, because %s", refusal),
                     .value = value,
                     .running_share = 1};
}

void measurement_add_outcome(Measurement *measurement, const JobOutcome *outcome, const char *name)
{
    const char *ending = supervisor_describe_ending(outcome);

    if (!measurement->runs++) {
        measurement->ending = ending;
        measurement->has_failed = outcome->wait_status != 0;
    } else if (ending != measurement->ending) {
        texts_add(&measurement->notes,
                  word_format("A later %s run %s, unlike the first.", name, ending));
    }
    if (outcome->left_stragglers)
        texts_add(&measurement->notes,
                  word_format("Processes of the %s run outlived the command by %d seconds, "
                              "and were ended.",
                              name, STRAGGLER_SECONDS));
}

Measurement native_measure(Job job, uint64_t runs)
{
    Series series[COUNTER_COUNT] = {0};
    Measurement measurement = {0};

    while (measurement.runs < runs) {
        Events events = events_open();
        JobOutcome outcome = supervisor_run(&job);
        for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
            Reading reading = events_read(&events, counter);
            if (reading.unavailable && !counter_is_hardware(counter))
                reading = accounted(counter, &outcome, reading.unavailable);
            add_reading(&series[counter], reading);
        }
        events_close(&events);
        measurement_add_outcome(&measurement, &outcome, "native");
        job.streams.output = OUTPUT_DROPPED;
        job.streams.error_file = "/dev/null";
        job.label = "stat: running the command again";
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        measurement.readings[counter] = mean_of(&series[counter], runs);
    return measurement;
}
