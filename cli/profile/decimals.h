// Costs with fractions. A profile holds them as whole numbers of its last decimal place, so they
// add up exactly.
#pragma once

#include "base/text.h"
#include "cli/profile/profile.h"

enum { MOST_DECIMALS = 18 };

// A description in a file: this, and how many digits of each count are decimals.
#define DECIMALS_DESCRIPTION "Decimal places of the counts: "

uint64_t decimals_scale(unsigned decimals); // Ten to that power.

// How many decimals VALUE has, up to nine, or more if it has fewer than six digits by then.
unsigned decimals_needed(long double value);

// Gives every cost of PROFILE at least so many decimals. Fails if 64 bits do not hold them.
void decimals_extend(Profile *profile, unsigned decimals);

// Gives both as many as either has. Call it before any event is added.
void decimals_align(Profile *first, Profile *second);

NumberText decimals_grouped(uint64_t count, unsigned decimals); // "1,234.50"
NumberText decimals_plain(uint64_t count, unsigned decimals);   // "1234.5"
