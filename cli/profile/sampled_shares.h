// Puts perf's samples of a program beside its simulated counts.
#pragma once

#include "cli/profile/profile.h"

#define SAMPLED_EVENT "sampled"

// Gives PROFILE an event with the self cost that each function has in the first event of SAMPLES.
// A sampled function that matches none of the profile's, or several, is added with no other costs.
// Fails unless SAMPLES is the only sampled one of the two.
void sampled_shares_add(Profile *profile, const Profile *samples);
