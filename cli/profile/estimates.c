#include "cli/profile/estimates.h"

#include <math.h>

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
    uint64_t bits = profile_events_named(profile, names);

    return (size_t)__builtin_popcountll(bits) == texts_of((char *const *)names).count ? bits : 0;
}

double estimates_percent(const Rate *rate, const uint64_t *counts)
{
    double accesses = (double)profile_sum_events(counts, rate->accesses);

    return accesses > 0 ? 100 * (double)profile_sum_events(counts, rate->misses) / accesses : NAN;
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

static void fill_in(const void *profile, uint64_t *counts)
{
    estimates_fill_in(profile, counts);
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
    profile_visit_counts(profile, fill_in, profile);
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

const char *estimates_formula(const Profile *profile)
{
    const char *formula = NULL;

    for (size_t i = 0; i < CYCLE_TERMS; i++)
        if (profile->cycle_terms[i])
            formula = word_append(formula, "", terms[i].text);
    return formula;
}
