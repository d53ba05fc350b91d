#include "cli/profile/times.h"

#include <stdio.h>
#include <string.h>

#include "cli/profile/decimals.h"

bool times_are_counted_by(const char *event)
{
    const char *rest = text_after(event, "cpu-clock");

    rest = rest ? rest : text_after(event, "task-clock");
    return rest && (!*rest || text_has(":/", *rest));
}

// Less than a microsecond keeps all its digits, so that only nothing is shown as 0.
NumberText times_text(uint64_t nanoseconds)
{
    uint64_t microseconds = nanoseconds / 1000 + (nanoseconds % 1000 >= 500);
    NumberText number = nanoseconds && nanoseconds < 1000 ? decimals_grouped(nanoseconds, 6)
                                                          : decimals_grouped(microseconds, 3);
    size_t length = strlen(number.text);

    snprintf(number.text + length, sizeof number.text - length, " " TIME_UNIT);
    return number;
}

NumberText cost_text(const Profile *profile, size_t event, uint64_t cost)
{
    return times_are_counted_by(profile->events.items[event]->text)
               ? times_text(cost / decimals_scale(profile->decimals))
               : decimals_grouped(cost, profile->decimals);
}
