#include "cli/compare/comparable.h"

#include "cli/profile/caches.h"
#include "cli/profile/estimates.h"
#include "cli/profile/extra_events.h"

bool comparable_has_same_events(const Profile *first, const Profile *second)
{
    ARRAY_FOR_EACH (event, first->events)
        if (profile_find_event(second, (*event)->text) == NO_EVENT)
            return false;
    return first->events.count == second->events.count;
}

// The formula follows the events, so it is the same for both only if they are.
const char *comparable_add_estimates(Profile *first, Profile *second)
{
    const char *remark = extra_events_align(first, second);

    if (!comparable_has_same_events(first, second))
        return NULL;
    estimates_add(first);
    estimates_add(second);
    return remark;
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

void comparable_group_runtime(Profile *first, Profile *second, GroupLines lines)
{
    if (first->has_calls != second->has_calls ||
        profile_has_stacks(first) != profile_has_stacks(second))
        return;
    runtime_groups_form(first, lines);
    runtime_groups_form(second, lines);
}

const char *comparable_show_inlined(Profile *first, Profile *second, ProfileDetail detail,
                                    InlineRules rules)
{
    bool is_one_sided = !first->chains.count != !second->chains.count;

    if (is_one_sided)
        rules.mode = INLINE_NONE;
    profile_show_inlined(first, detail, rules);
    profile_show_inlined(second, detail, rules);
    if (!is_one_sided)
        return NULL;
    return word_format("%s records no inlined calls, so these are physical functions",
                       (first->chains.count ? second : first)->source->text);
}
