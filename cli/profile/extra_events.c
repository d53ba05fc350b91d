#include "cli/profile/extra_events.h"

#include <string.h>

#include "cli/profile/packed_lines.h"

const char *extra_events_names(const Profile *profile)
{
    const char *names = NULL;

    for (size_t i = 0; i < profile->extra_count; i++)
        names = word_append(names, " ", profile->events.items[profile->first_extra + i]->text);
    return names;
}

// Events that are added later take their places, and start at zero.
static void zero_extras(const void *context, uint64_t *counts)
{
    const Profile *profile = context;

    memset(counts + profile->first_extra, 0, profile->extra_count * sizeof *counts);
}

static void add_line_without_extras(void *context, const Line *line)
{
    Profile *profile = context;

    packed_lines_add(profile, line, profile->first_extra);
}

void extra_events_drop(Profile *profile)
{
    if (!profile->extra_count)
        return;
    profile_visit_counts(profile, zero_extras, profile);
    packed_lines_repack(profile, add_line_without_extras, profile);
    profile->events.count = profile->first_extra;
    profile->extra_count = 0;
}

const char *extra_events_align(Profile *first, Profile *second)
{
    if (extra_events_names(first) == extra_events_names(second))
        return NULL;

    const Profile *richer = first->extra_count > second->extra_count ? first : second;
    const char *remark =
        word_format("%s does not have the extra events %s, so " EXTRA_EVENTS_DROPPED,
                    (richer == first ? second : first)->source->text, extra_events_names(richer));
    extra_events_drop(first);
    extra_events_drop(second);
    return remark;
}
