#include "cli/profile/threads.h"

#include <inttypes.h>

#include "base/text.h"
#include "cli/support/options.h"
#include "cli/support/status.h"

void threads_name(Profile *profile, uint64_t thread, const char *name)
{
    map_put(&profile->thread_names, thread, 0, (void *)profile_name(profile, name));
}

const char *threads_name_of(const Profile *profile, uint64_t thread)
{
    const Name *name = map_get(&profile->thread_names, thread, 0);

    return name ? name->text : NULL;
}

const char *threads_label(const Profile *profile, uint64_t thread)
{
    const char *name = threads_name_of(profile, thread);

    return name ? word_format("thread %" PRIu64 " (%s)", thread, name)
                : word_format("thread %" PRIu64, thread);
}

void threads_require(const Profile *profile, const char *option)
{
    size_t numbered = 0;

    if (profile_is_heap(profile))
        fail("%s: %s does not work on a heap profile, which adds up all threads",
             profile->source->text, option);
    ARRAY_FOR_EACH (path, profile->paths)
        numbered += path->thread != 0;
    // Among samples, 0 is also the kernel's idle thread, and one that perf could not name.
    if (profile_is_sampled(profile)) {
        if (!numbered)
            fail("%s: %s needs samples that name their threads, as those of perf do, or a profile "
                 "from callcount --separate-threads=yes",
                 profile->source->text, option);
    } else if (!profile->has_calls || numbered < profile->paths.count) {
        fail("%s: %s needs a profile from callcount --separate-threads=yes", profile->source->text,
             option);
    }
}

static bool is_chosen(const Profile *profile, uint64_t thread, uint64_t number, const char *name)
{
    const char *own = threads_name_of(profile, thread);

    return number ? thread == number : own && text_equals(own, name);
}

static void keep_paths(Profile *profile, uint64_t number, const char *name)
{
    size_t *new_indices = host_alloc(profile->paths.count * sizeof *new_indices);
    size_t kept = 0;

    for (size_t i = 0; i < profile->paths.count; i++) {
        CallPath path = profile->paths.items[i];
        if (!is_chosen(profile, path.thread, number, name))
            continue;
        if (path.parent != NO_PATH)
            path.parent = new_indices[path.parent];
        new_indices[i] = kept;
        profile->paths.items[kept++] = path;
    }
    profile->paths.count = kept;
    host_free(new_indices);
}

static void count_afresh(Profile *profile)
{
    Map listed = {0};

    profile->totals = profile_new_figures(profile);
    profile->functions.count = 0;
    ARRAY_FOR_EACH (path, profile->paths) {
        Function *function = path->function;
        if (!map_get(&listed, (uintptr_t)function, 0)) {
            map_put(&listed, (uintptr_t)function, 0, function);
            function->index = profile->functions.count;
            function->figures = profile_new_figures(profile);
            ARRAY_PUSH(profile->functions, function);
        }
    }
    profile_add_up_paths(profile);
    map_free(&listed);
}

void threads_keep_only(Profile *profile, const char *number_or_name)
{
    bool is_name = profile->thread_names.count && *text_past(number_or_name, TEXT_DIGITS);
    uint64_t thread = is_name ? 0 : options_number("--thread", number_or_name, 0);

    threads_require(profile, "--thread");
    keep_paths(profile, thread, number_or_name);
    if (!profile->paths.count)
        fail("%s: there is no thread %s (grindkit annotate --by=thread lists them)",
             profile->source->text, number_or_name);
    count_afresh(profile);
    profile->packed_lines.runs.count = 0;
    map_free(&profile->lines);
    map_free(&profile->call_sites);
    profile_forget_names(profile);

    profile_describe(profile, is_name ? word_format("Only the threads named %s", number_or_name)
                                      : word_format("Only %s", threads_label(profile, thread)));
}
