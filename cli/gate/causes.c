#include "cli/gate/causes.h"

#include <string.h>

#include "cli/findings/sources.h"
#include "cli/gate/observation_json.h"

// A cause is named if it accounts for one part in this many of the change.
enum { NOTABLE_DIVISOR = 20 };

static uint64_t distance(uint64_t a, uint64_t b)
{
    return a > b ? a - b : b - a;
}

static bool outranks(const Cause *a, const Cause *b)
{
    int order = compare_u64(distance(a->before, a->now), distance(b->before, b->now));

    return order ? order > 0 : strcmp(a->name, b->name) < 0;
}

static void consider(FigureChange *change, Cause cause)
{
    size_t position = change->cause_count;

    if (change->figure == FIGURE_CALLS && !strstr(cause.name, EDGE_ARROW))
        return;
    if (compare_u64(cause.now, cause.before) != compare_u64(change->now, change->before) ||
        distance(cause.before, cause.now) <=
            distance(change->before, change->now) / NOTABLE_DIVISOR)
        return;
    for (; position && outranks(&cause, &change->causes[position - 1]); position--)
        if (position < MOST_CAUSES)
            change->causes[position] = change->causes[position - 1];
    if (position < MOST_CAUSES)
        change->causes[position] = cause;
    change->cause_count = min_u64(change->cause_count + 1, MOST_CAUSES);
}

void causes_find(FigureChange *change, const Observation *recorded, const Observation *run)
{
    const Map *before = &recorded->shares[change->figure], *now = &run->shares[change->figure];
    uint64_t least_kept = change->figure == FIGURE_CALLS
                              ? 0
                              : observation_total(recorded, change->figure) / KEPT_SHARE_DIVISOR;

    MAP_FOR_EACH (entry, *now) {
        const Share *share = entry->value, *old = map_get(before, entry->first, 0);
        bool was_minor = !old && least_kept > 1;
        if (!was_minor || share->count > least_kept)
            consider(change, (Cause){share->name, old ? old->count : least_kept * was_minor,
                                     share->count, was_minor, share->place});
    }
    MAP_FOR_EACH (entry, *before) {
        const Share *old = entry->value;
        if (!map_get(now, entry->first, 0))
            consider(change, (Cause){old->name, .before = old->count});
    }
    for (size_t i = change->cause_count; i--;)
        if (change->causes[i].place.file && sources_has(change->causes[i].place.file))
            change->place = change->causes[i].place;
}
