#include "cli/read/callgrind_paths.h"

#include <inttypes.h>
#include <string.h>

#include "base/inline_syntax.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/inclusive.h"
#include "cli/read/events.h"
#include "cli/read/extra_counts.h"
#include "cli/read/inline_records.h"

#define INCLUSIVE_PREFIX "#inclusive "

// As many as callcount keeps paths by default.
enum { DEEPEST_PATH = 250000 };

static void read_counts(Part *part, const char **cursor, uint64_t *counts)
{
    for (size_t event = 0; event < part->file->recorded_count; event++)
        counts[event] = input_number(part->input, cursor, "a count");
    events_derive(part, counts);
    extra_counts_take(part, counts);
}

// Reads the end of a line, "[KEY=VALUE...] fn=FUNCTION", into PATH.
static void read_attributes(CallgrindNames *names, const char *text, CallPath *path)
{
    const Input *input = names->part->input;
    const Name *unknown = profile_unknown_name(names->part->profile);
    bool is_inlined = false;

    while (!text_after(text, "fn=")) {
        size_t length = strcspn(text, " \t");
        const char *thread = text_after(text, "thread="), *folded = text_after(text, "folded=");
        const char *chain = text_after(text, "in=");
        if (!memchr(text, '=', length))
            input_fail(input, "expected 'fn=' after the counts");
        if (thread && path->parent == NO_PATH)
            path->thread = input_number(input, &thread, "the thread's number");
        if (chain)
            path->chain = inline_records_chain(names->part, &chain);
        if (folded)
            path->is_folded = input_number(input, &folded, "0 or 1") != 0;
        is_inlined |= text_after(text, "inlined=1") == text + length;
        text = skip_blanks(text + length);
    }
    const Name *name = callgrind_name(names, NAME_OF_FUNCTION, text_after(text, "fn="));
    path->function = callgrind_activation(names, unknown, unknown, name, true).function;
    if (is_inlined && names->part->file->detail & WITH_CHAINS)
        path->function->is_inlined = names->part->profile->has_inlined_frames = true;
}

static void read_path(CallgrindPaths *paths, const char *text)
{
    Part *part = paths->names->part;
    const Input *input = part->input;
    Profile *profile = part->profile;
    uint64_t expected_id = profile->paths.count - paths->first + 1;
    CallPath path = {.parent = NO_PATH, .figures = profile_new_figures(profile)};

    if (input_number(input, &text, "the path's number") != expected_id)
        input_fail(input, "expected path %" PRIu64 " here", expected_id);
    uint64_t parent = input_number(input, &text, "the path's parent");
    if (parent >= expected_id)
        input_fail(input, "the parent %" PRIu64 " is not an earlier path", parent);
    uint32_t depth = parent ? paths->depths.items[parent - 1] + 1 : 1;
    if (depth > DEEPEST_PATH)
        input_fail(input, "the path is more than %s calls deep", text_grouped(DEEPEST_PATH).text);
    ARRAY_PUSH(paths->depths, depth);
    if (parent) {
        path.parent = paths->first + parent - 1;
        path.thread = profile->paths.items[path.parent].thread;
    }
    path.figures.calls = input_number(input, &text, "the number of calls");
    read_counts(part, &text, path.figures.self);
    read_attributes(paths->names, text, &path);

    input_add(input, paths->sums, path.figures.self, profile->events.count);
    input_add(input, &profile->totals.calls, &path.figures.calls, 1);
    path.function->figures.calls += path.figures.calls;
    ARRAY_PUSH(profile->paths, path);
    memcpy(paths->unshared, path.figures.self, profile->events.count * sizeof(uint64_t));
}

static void read_share(CallgrindPaths *paths, const char *text)
{
    Part *part = paths->names->part;
    Profile *profile = part->profile;
    const InlinedCall *chain = inline_records_chain(part, &text);

    if (!chain) {
        part->extras.are_waiting = false;
        return;
    }
    if (profile->paths.count == paths->first)
        input_fail(part->input, "'#path-in' before any '#path' line");

    PathShare share = {profile->paths.count - 1, chain, profile_new_roomy_counts(profile)};
    read_counts(part, &text, share.self);
    for (size_t event = 0; event < profile->events.count; event++)
        if (__builtin_sub_overflow(paths->unshared[event], share.self[event],
                                   &paths->unshared[event]))
            input_fail(part->input, "the inlined calls of a path cost more than the path");
    ARRAY_PUSH(profile->path_shares, share);
}

static void read_stated_costs(CallgrindPaths *paths, const char *text)
{
    Part *part = paths->names->part;
    uint64_t *costs = profile_new_counts(part->profile);
    CallPath subject = {0};

    read_counts(part, &text, costs);
    read_attributes(paths->names, text, &subject);
    for (size_t event = 0; event < part->profile->events.count; event++)
        if (costs[event] > part_sum(part, event))
            input_fail(part->input, "the inclusive cost is more than all the lines add up to");
    if (map_get(&paths->stated_costs, subject.function->index, 0))
        input_fail(part->input, "a second inclusive cost of the same function");
    map_put(&paths->stated_costs, subject.function->index, 0, costs);
    profile_add_counts(part->profile, subject.function->figures.inclusive, costs);
}

bool callgrind_paths_read(CallgrindPaths *paths, const char *line)
{
    const char *path = text_after(line, PROFILE_PATH_PREFIX);
    const char *share = text_after(line, INLINE_PATH_PREFIX);
    const char *costs = text_after(line, INCLUSIVE_PREFIX);

    if (path)
        read_path(paths, skip_blanks(path));
    if (share)
        read_share(paths, skip_blanks(share));
    if (costs)
        read_stated_costs(paths, skip_blanks(costs));
    return path || share || costs;
}

void callgrind_paths_finish(CallgrindPaths *paths)
{
    Profile *profile = paths->names->part->profile;

    part_check_sums(paths->names->part, paths->sums, "the call paths");
    inclusive_costs_of_paths(profile, paths->first);
    for (size_t i = paths->first; i < profile->paths.count; i++) {
        const CallPath *path = &profile->paths.items[i];
        if (!path->is_reentry && !map_get(&paths->stated_costs, path->function->index, 0))
            profile_add_counts(profile, path->function->figures.inclusive, path->figures.inclusive);
    }
    ARRAY_FREE(paths->depths);
    map_free(&paths->stated_costs);
}
