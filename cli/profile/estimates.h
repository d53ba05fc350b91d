// What follows from the simulated events: miss rates, and an estimate of the cycles.
#pragma once

#include "cli/profile/profile.h"

#define CYCLES_EVENT "est-cycles"

// Gives the profile the rates and the event of cycles, as far as it has the events that they take.
// Its lines must be packed, if it has any.
void estimates_add(Profile *profile);

// The rates alone.
void estimates_add_rates(Profile *profile);

// Works out the cycles among COUNTS from the others, if the profile has that event.
void estimates_fill_in(const Profile *profile, uint64_t *counts);

// "Ir + 10 * (I1mr+D1mr+D1mw) + ...", as a word. The profile must have the event.
const char *estimates_formula(const Profile *profile);

// What to say after that formula, or NULL.
const char *estimates_caveat(const Profile *profile);

// For output that has no place for those two.
void estimates_warn_of_old_formula(const Profile *profile);

// Not a number if there was no access.
double estimates_percent(const Rate *rate, const uint64_t *counts);
