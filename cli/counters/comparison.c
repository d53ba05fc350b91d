#include "cli/counters/comparison.h"

#include <math.h>

#include "cli/support/words.h"

static const char *name_sum(const char *const *events)
{
    const char *sum = word(*events);

    while (*++events)
        sum = word_format("%s + %s", sum, *events);
    return sum;
}

Comparison comparison_of(const Measurement *hardware, const Simulation *simulation, Counter counter)
{
    const Meaning *meaning = pmu_model_meaning(simulation->pmu_model, counter);
    const Reading *real = &hardware->readings[counter];
    Comparison comparison = {meaning, simulation->measurement.readings[counter],
                             name_sum(counter_traits[counter].simulated), .ratio = NAN};

    if (real->unavailable)
        return comparison;
    comparison.is_unlike = !meaning->simulated[0];
    if (comparison.is_unlike)
        return comparison;
    comparison.simulated.value = simulation->like_figures[counter];
    comparison.simulated_as = name_sum(meaning->simulated);
    comparison.ratio = reading_ratio(real, &comparison.simulated);
    return comparison;
}
