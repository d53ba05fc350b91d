// Events that count nanoseconds. People are shown milliseconds, and programs the counts themselves.
#pragma once

#include "base/text.h"
#include "cli/profile/profile.h"

#define TIME_UNIT "ms"

// Whether EVENT names one of perf's clocks, with or without modifiers such as ":u".
bool times_are_counted_by(const char *event);

NumberText times_text(uint64_t nanoseconds); // "1,234.500 ms"

// A cost of EVENT as people read it, with its decimals or its unit.
NumberText cost_text(const Profile *profile, size_t event, uint64_t cost);
