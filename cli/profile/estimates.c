#include "cli/profile/estimates.h"

#include <inttypes.h>
#include <math.h>

#include "cli/support/status.h"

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

typedef struct {
    uint64_t weight;
    EventNames added;
    const char *subtracted;
} Term;

// A formula starts with the instructions, and ends with a weight of 0. docs/estimate.md says where
// these weights come from.
static const Term formula[] = {
    {1, {"Ir"}, NULL},           {70, {"I1mr", "D1mr", "D1mw"}, "D1pf"},
    {4, {"D1pf"}, NULL},         {600, {"ILmr", "DLmr", "DLmw"}, "DLpf"},
    {35, {"DLpf"}, NULL},        {90, {"TLBm"}, NULL},
    {120, {"Bcm", "Bim"}, NULL}, {0},
};

// For profiles without these events: the customary weights, which KCachegrind uses too.
static EventNames events_of_formula = {"D1pf", "DLpf", "TLBm"};
static const Term old_formula[] = {
    {1, {"Ir"}, NULL},
    {10, {"I1mr", "D1mr", "D1mw"}, NULL},
    {100, {"ILmr", "DLmr", "DLmw"}, NULL},
    {10, {"Bcm", "Bim"}, NULL},
    {0},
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

static __int128 sum_of(const uint64_t *counts, uint64_t events)
{
    __int128 sum = 0;

    for (; events; events &= events - 1)
        sum += counts[__builtin_ctzll(events)];
    return sum;
}

// UINT64_MAX if they are that many or more. Only a file that was edited can take a term below 0.
static uint64_t cycles_of(const Profile *profile, const uint64_t *counts)
{
    __int128 cycles = 0;

    ARRAY_FOR_EACH (term, profile->cycle_terms) {
        __int128 count = sum_of(counts, term->added) - sum_of(counts, term->subtracted);
        cycles += count > 0 ? term->weight * count : 0;
    }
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

static const char *text_of(const Term *term)
{
    const char *text = NULL;

    for (const char *const *name = term->added; *name; name++)
        text = word_append(text, "+", *name);
    if (term->subtracted)
        text = word_append(text, "-", term->subtracted);
    if (term->added[1] || term->subtracted)
        text = word_format("(%s)", text);
    return term->weight == 1 ? text : word_format("%" PRIu64 " * %s", term->weight, text);
}

// Leaves out those whose events the profile lacks.
static void add_terms(Profile *profile, const Term *terms)
{
    for (const Term *term = terms; term->weight; term++) {
        uint64_t added = bits_of(profile, term->added);
        uint64_t subtracted = bits_of(profile, (EventNames){term->subtracted});
        if (added)
            ARRAY_PUSH(profile->cycle_terms,
                       (CycleTerm){term->weight, added, subtracted, text_of(term)});
    }
}

static void add_cycles(Profile *profile)
{
    profile->has_old_formula = !bits_of(profile, events_of_formula);
    add_terms(profile, profile->has_old_formula ? old_formula : formula);
    if (!bits_of(profile, formula[0].added) || profile->cycle_terms.count < 2 ||
        profile_find_event(profile, CYCLES_EVENT) != NO_EVENT ||
        cycles_of(profile, profile->totals.self) == UINT64_MAX ||
        cycles_of(profile, profile->totals.inclusive) == UINT64_MAX)
        return;

    profile->cycles_event = profile_add_event(profile, CYCLES_EVENT);
    profile_visit_counts(profile, fill_in, profile);
}

void estimates_add_rates(Profile *profile)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Rate rate = {rates[i].name, bits_of(profile, rates[i].misses),
                     bits_of(profile, rates[i].accesses)};
        if (rate.misses && rate.accesses)
            ARRAY_PUSH(profile->rates, rate);
    }
}

void estimates_add(Profile *profile)
{
    estimates_add_rates(profile);
    if (!profile->lines.count)
        add_cycles(profile);
}

const char *estimates_formula(const Profile *profile)
{
    const char *text = NULL;

    ARRAY_FOR_EACH (term, profile->cycle_terms)
        text = word_append(text, " + ", term->text);
    return text;
}

const char *estimates_caveat(const Profile *profile)
{
    if (!profile->cycles_event || !profile->has_old_formula ||
        profile_find_event(profile, "D1mr") == NO_EVENT)
        return NULL;
    return "This is the old formula: without D1pf, DLpf and TLBm, it prices all misses alike";
}

void estimates_warn_of_old_formula(const Profile *profile)
{
    if (estimates_caveat(profile))
        give_warning(CYCLES_EVENT " = %s. %s", estimates_formula(profile),
                     estimates_caveat(profile));
}
