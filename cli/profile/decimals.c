#include "cli/profile/decimals.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/profile/packed_lines.h"
#include "cli/support/status.h"

uint64_t decimals_scale(unsigned decimals)
{
    uint64_t scale = 1;

    while (decimals--)
        scale *= 10;
    return scale;
}

// A double's last digits are noise: 0.30000000000000004 has one decimal.
unsigned decimals_needed(long double value)
{
    enum { USUAL_DECIMALS = 9, SMALLEST_OF_SIX_DIGITS = 100000 };
    const long double noise = 1e-15L;
    unsigned decimals = 0;

    for (; decimals < MOST_DECIMALS; decimals++) {
        long double scaled = value * decimals_scale(decimals);
        if (fabsl(scaled - roundl(scaled)) <= noise * scaled ||
            (decimals >= USUAL_DECIMALS && scaled >= SMALLEST_OF_SIX_DIGITS))
            break;
    }
    return decimals;
}

typedef struct {
    Profile *profile;
    uint64_t factor;
} Scaling;

static void scale_counts(const void *context, uint64_t *counts)
{
    const Scaling *scaling = context;

    for (size_t event = 0; event < scaling->profile->events.count; event++)
        if (__builtin_mul_overflow(counts[event], scaling->factor, &counts[event]))
            fail("%s: with %u decimal places, the counts are more than 64 bits hold",
                 scaling->profile->source->text, scaling->profile->decimals);
}

static void add_scaled_line(void *context, const Line *line)
{
    const Scaling *scaling = context;

    scale_counts(scaling, line->self);
    packed_lines_add(scaling->profile, line, scaling->profile->events.count);
}

void decimals_extend(Profile *profile, unsigned decimals)
{
    if (decimals <= profile->decimals)
        return;

    Scaling scaling = {profile, decimals_scale(decimals - profile->decimals)};
    profile->decimals = decimals;
    profile_visit_counts(profile, scale_counts, &scaling);
    packed_lines_repack(profile, add_scaled_line, &scaling);
}

void decimals_align(Profile *first, Profile *second)
{
    decimals_extend(first, second->decimals);
    decimals_extend(second, first->decimals);
}

static NumberText with_fraction(NumberText number, uint64_t fraction, unsigned decimals)
{
    size_t length = strlen(number.text);

    if (decimals)
        snprintf(number.text + length, sizeof number.text - length, ".%0*" PRIu64, (int)decimals,
                 fraction);
    return number;
}

NumberText decimals_grouped(uint64_t count, unsigned decimals)
{
    uint64_t scale = decimals_scale(decimals);

    return with_fraction(text_grouped(count / scale), count % scale, decimals);
}

NumberText decimals_plain(uint64_t count, unsigned decimals)
{
    for (; decimals && count % 10 == 0; decimals--)
        count /= 10;

    uint64_t scale = decimals_scale(decimals);
    return with_fraction(text_decimal(count / scale), count % scale, decimals);
}
