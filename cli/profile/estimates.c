#include "cli/profile/estimates.h"

#include <math.h>

#include "base/text.h"

typedef const char *const EventNames[4];

static const struct {
    const char *name;
    EventNames misses, accesses;
} rates[] = {
    {"I1-rate", {"I1mr"}, {"Ir"}},
    {"D1-rate", {"D1mr", "D1mw"}, {"Dr", "Dw"}},
    {"LL-rate", {"ILmr", "DLmr", "DLmw"}, {"Ir", "Dr", "Dw"}},
    {"branch-rate", {"Bcm", "Bim"}, {"Bc", "Bi"}},
};

// The customary weights, which KCachegrind uses too.
static const struct {
    uint64_t weight;
    const char *text;
    EventNames events;
} terms[CYCLE_TERMS] = {
    {1, "Ir", {"Ir"}},
    {10, " + 10 * (I1mr+D1mr+D1mw)", {"I1mr", "D1mr", "D1mw"}},
    {100, " + 100 * (ILmr+DLmr+DLmw)", {"ILmr", "DLmr", "DLmw"}},
    {10, " + 10 * (Bcm+Bim)", {"Bcm", "Bim"}},
};

// Zero unless the profile has them all.
static uint64_t bits_of(const Profile *profile, EventNames names)
{
    uint64_t bits = 0;

    for (; *names; names++) {
        size_t event = profile_find_event(profile, *names);
        if (event >= MOST_EVENTS)
            return 0;
        bits |= UINT64_C(1) << event;
    }
    return bits;
}

double estimates_sum(uint64_t events, const uint64_t *counts)
{
    double sum = 0;

    for (; events; events &= events - 1)
        sum += (double)counts[__builtin_ctzll(events)];
    return sum;
}

double estimates_percent(const Rate *rate, const uint64_t *counts)
{
    double accesses = estimates_sum(rate->accesses, counts);

    return accesses > 0 ? 100 * estimates_sum(rate->misses, counts) / accesses : NAN;
}

// UINT64_MAX if they are that many or more.
static uint64_t cycles_of(const Profile *profile, const uint64_t *counts)
{
    unsigned __int128 cycles = 0;

    for (size_t i = 0; i < CYCLE_TERMS; i++)
        for (uint64_t events = profile->cycle_terms[i]; events; events &= events - 1)
            cycles += (unsigned __int128)terms[i].weight * counts[__builtin_ctzll(events)];
    return cycles < UINT64_MAX ? (uint64_t)cycles : UINT64_MAX;
}

void estimates_fill_in(const Profile *profile, uint64_t *counts)
{
    if (profile->cycles_event)
        counts[profile->cycles_event] = cycles_of(profile, counts);
}

static void fill_in_figures(const Profile *profile, const Figures *figures)
{
    estimates_fill_in(profile, figures->self);
    estimates_fill_in(profile, figures->inclusive);
}

static void add_cycles(Profile *profile)
{
    uint64_t penalties = 0;

    for (size_t i = 0; i < CYCLE_TERMS; i++) {
        profile->cycle_terms[i] = bits_of(profile, terms[i].events);
        penalties |= i ? profile->cycle_terms[i] : 0;
    }
    if (!profile->cycle_terms[0] || !penalties ||
        profile_find_event(profile, CYCLES_EVENT) != NO_EVENT ||
        cycles_of(profile, profile->totals.self) == UINT64_MAX ||
        cycles_of(profile, profile->totals.inclusive) == UINT64_MAX)
        return;

    profile->cycles_event = profile_add_event(profile, CYCLES_EVENT);
    fill_in_figures(profile, &profile->totals);
    ARRAY_FOR_EACH (function, profile->functions)
        fill_in_figures(profile, &(*function)->figures);
    ARRAY_FOR_EACH (path, profile->paths)
        fill_in_figures(profile, &path->figures);
    MAP_FOR_EACH (entry, profile->call_sites)
        fill_in_figures(profile, &((const CallSite *)entry->value)->figures);
}

void estimates_add(Profile *profile)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Rate rate = {rates[i].name, bits_of(profile, rates[i].misses),
                     bits_of(profile, rates[i].accesses)};
        if (rate.misses && rate.accesses)
            ARRAY_PUSH(profile->rates, rate);
    }
    if (!profile->lines.count)
        add_cycles(profile);
}

char *estimates_formula(const Profile *profile)
{
    const char *texts[CYCLE_TERMS];

    for (size_t i = 0; i < CYCLE_TERMS; i++)
        texts[i] = profile->cycle_terms[i] ? terms[i].text : "";
    return text_join(texts[0], texts[1], texts[2], texts[3], NULL);
}
