#include "cli/live/activity.h"

#include "cli/process/process_status.h"
#include "cli/profile/estimates.h"
#include "cli/read/reader.h"

// A count that fell was zeroed in between, by a dump or an exec. Only a heap can shrink.
static uint64_t growth(uint64_t before, uint64_t after, bool is_heap)
{
    return after >= before || is_heap ? after - before : after;
}

static Figures growth_of(Profile *profile, const Figures *before, const Figures *after)
{
    Figures grown = profile_new_figures(profile);
    bool is_heap = profile_is_heap(profile);

    if (!before)
        return *after;
    grown.calls = growth(before->calls, after->calls, is_heap);
    for (size_t event = 0; event < profile->events.count; event++) {
        grown.self[event] = growth(before->self[event], after->self[event], is_heap);
        grown.inclusive[event] = growth(before->inclusive[event], after->inclusive[event], is_heap);
    }
    return grown;
}

// Objects and files have numbers of their own in each profile, so their texts are compared.
static uint64_t identity_of(const Function *function)
{
    return (uintptr_t)word_format("%d%s\n%s\n%s", function->is_inlined, function->object->text,
                                  function->file->text, function->name->text);
}

static void compare_with(Activity *activity, const Profile *earlier)
{
    Profile *profile = &activity->profile;
    bool goes_on = earlier->events.count == profile->events.count &&
                   earlier->totals.self[0] <= profile->totals.self[0];
    Map before = {0};

    for (size_t i = 0; goes_on && i < earlier->functions.count; i++) {
        Function *function = earlier->functions.items[i];
        map_put(&before, identity_of(function), 0, &function->figures);
    }
    activity->recent =
        arena_alloc(&profile->arena, (profile->functions.count + 1) * sizeof(Figures));
    ARRAY_FOR_EACH (function, profile->functions)
        activity->recent[(*function)->index] =
            growth_of(profile, map_get(&before, identity_of(*function), 0), &(*function)->figures);
    activity->recent_totals =
        growth_of(profile, goes_on ? &earlier->totals : NULL, &profile->totals);
    map_free(&before);
}

static void replace_profile(Activity *activity, Profile profile, double now)
{
    Profile earlier = activity->profile;

    activity->profile = profile;
    activity->recent = NULL;
    activity->seconds = now - activity->time;
    activity->time = now;
    estimates_add(&activity->profile);
    if (earlier.part_count)
        compare_with(activity, &earlier);
    profile_free(&earlier);
}

static TargetState take_samples(Activity *activity, pid_t pid)
{
    ProfileDetail detail = WITH_PACKED_LINES | WITHOUT_CALL_SITES;
    bool has_ended = pid != EVERY_PROCESS && !running_thread(pid);
    double now = process_clock();

    sampler_collect(activity->sampler);
    Profile profile =
        sampler_profile(activity->sampler, profile_detail_for(detail, activity->inlined));
    profile_show_inlined(&profile, detail, (InlineRules){.mode = activity->inlined});
    replace_profile(activity, profile, now);
    return has_ended ? TARGET_GONE : TARGET_READY;
}

TargetState activity_update(Activity *activity, Target *target)
{
    Snapshot snapshot;

    if (activity->sampler)
        return take_samples(activity, target->pid);

    TargetState state = snapshot_take(target, &snapshot);
    if (state != TARGET_READY)
        return state;

    double now = process_clock();
    replace_profile(activity,
                    profile_read_inlined(snapshot.path, WITHOUT_CALL_SITES, activity->owners,
                                         (InlineRules){.mode = activity->inlined}),
                    now);
    snapshot_free(&snapshot);
    return state;
}
