#include "cli/counters/comparison.h"

#include <math.h>

Comparison comparison_of(const Measurement *hardware, const Simulation *simulation, Counter counter)
{
    const Meaning *meaning = pmu_model_meaning(simulation->pmu_model, counter);
    const Reading *real = &hardware->readings[counter];
    Comparison comparison = {
        meaning, simulation->measurement.readings[counter],
        word_join(texts_of((char *const *)counter_traits[counter].simulated), " + "), .ratio = NAN};

    if (real->unavailable)
        return comparison;
    comparison.is_unlike = !meaning->simulated[0];
    if (comparison.is_unlike)
        return comparison;
    comparison.simulated.value = simulation->like_figures[counter];
    comparison.simulated_as = word_join(texts_of((char *const *)meaning->simulated), " + ");
    comparison.ratio = reading_ratio(real, &comparison.simulated);
    return comparison;
}
