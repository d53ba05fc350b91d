#include "cli/compare/comparable.h"

#include "base/text.h"
#include "cli/profile/caches.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

bool comparable_has_same_events(const Profile *first, const Profile *second)
{
    ARRAY_FOR_EACH (event, first->events)
        if (profile_find_event(second, (*event)->text) == NO_EVENT)
            return false;
    return first->events.count == second->events.count;
}

const char *comparable_event_list(const Profile *profile)
{
    const char *list = NULL;

    ARRAY_FOR_EACH (event, profile->events)
        list = word_append(list, " ", (*event)->text);
    return list;
}

const char *comparable_caches(const Profile *first, const Profile *second)
{
    ARRAY_FOR_EACH (description, first->descriptions) {
        Cache a = cache_described_by((*description)->text), b = cache_at_odds_with(second, a);
        if (b.name)
            return word_format("%s is %s in %s, but %s in %s", a.name, a.geometry,
                               first->source->text, b.geometry, second->source->text);
    }
    return NULL;
}

void comparable_check_operands(char *const *paths)
{
    size_t count = 0;

    for (; *paths; paths++)
        count += text_equals(*paths, "-");
    if (count > 1)
        fail("only one of the profiles can come from standard input");
}
