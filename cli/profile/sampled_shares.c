#include "cli/profile/sampled_shares.h"

#include <string.h>

#include "base/demangle.h"
#include "base/short_names.h"
#include "base/suffixes.h"
#include "base/text.h"
#include "cli/profile/kernel.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

// From the best evidence to the weakest. perf's own text has no parameters, and callcount counts
// "f.cold" as a part of "f".
typedef enum { BY_FULL_NAME, BY_BARE_NAME, BY_STEM, LIKENESSES } Likeness;

typedef struct {
    NameTable keys;
    Map functions[LIKENESSES]; // By the key and the object's base name, and by the key alone.
} Index;

// Stands in the index where a key has more than one function.
static Function several;

static uint32_t id_of(Index *index, const char *text)
{
    return names_intern(&index->keys, text)->id;
}

// A symbol's version is left out, but a stub is not the function that it leads to.
static void find_keys(Index *index, const Function *function, uint32_t keys[LIKENESSES])
{
    char *full = name_demangled(function->name->text);
    bool is_stub = suffix_find(full, SUFFIX_STUB) != NULL;

    suffix_cut(full, SUFFIX_VERSION);
    char *bare = is_stub ? text_join(full, NULL) : name_without_signature(full);
    keys[BY_FULL_NAME] = id_of(index, full) << 1 | function->is_inlined;
    keys[BY_BARE_NAME] = id_of(index, bare) << 1 | function->is_inlined;
    suffix_cut(bare, SUFFIX_FRAGMENT);
    keys[BY_STEM] = id_of(index, bare) << 1 | function->is_inlined;
    host_free(bare);
    host_free(full);
}

static uint32_t object_key(Index *index, const Function *function)
{
    return id_of(index, files_base_name(function->object->text));
}

static void enter(Map *map, uint32_t key, uint32_t object, Function *function)
{
    map_put(map, key, object, map_get(map, key, object) ? &several : function);
}

static void index_function(Index *index, Function *function)
{
    uint32_t keys[LIKENESSES];

    find_keys(index, function, keys);
    for (Likeness likeness = 0; likeness < LIKENESSES; likeness++) {
        enter(&index->functions[likeness], keys[likeness], object_key(index, function), function);
        enter(&index->functions[likeness], keys[likeness], 0, function);
    }
}

// No simulation sees the kernel or its vDSO, whose "memset" is not the program's.
static bool is_beyond_simulation(const Function *function)
{
    return function_is_in_kernel(function) || text_after(function->object->text, "[vdso");
}

// NULL unless exactly one function is the most alike.
static Function *match_of(Index *index, const Function *sampled)
{
    uint32_t keys[LIKENESSES], object = object_key(index, sampled);

    if (!profile_knows(sampled->name) || is_beyond_simulation(sampled))
        return NULL;
    find_keys(index, sampled, keys);
    for (Likeness likeness = 0; likeness < LIKENESSES; likeness++) {
        const Map *map = &index->functions[likeness];
        Function *found = map_get(map, keys[likeness], object);
        found = found ? found : map_get(map, keys[likeness], 0);
        if (found)
            return found == &several ? NULL : found;
    }
    return NULL;
}

static void describe(Profile *profile, const Profile *samples, uint64_t matched)
{
    profile_describe(profile,
                     word_format("Sampled share: of %s in %s; %s is in functions of this profile",
                                 samples->events.items[0]->text, samples->source->text,
                                 text_percentage(matched, samples->totals.self[0], 1).text));
    if (!matched)
        give_warning(
            "no sample of %s is in a function of %s: is it the same program, with symbols?",
            samples->source->text, profile->source->text);
}

void sampled_shares_add(Profile *profile, const Profile *samples)
{
    Index index = {0};
    uint64_t matched = 0;

    if (!profile_is_sampled(samples))
        fail("%s: --perf needs perf.data, the text of perf script or folded stacks",
             samples->source->text);
    if (profile_is_sampled(profile))
        fail("%s: --perf goes beside a simulated profile, and this one is sampled too",
             profile->source->text);

    size_t event = profile->sampled_event = profile_add_event(profile, SAMPLED_EVENT);
    profile->sampled_decimals = samples->decimals;
    profile->totals.self[event] = samples->totals.self[0];
    ARRAY_FOR_EACH (function, profile->functions)
        index_function(&index, *function);
    ARRAY_FOR_EACH (entry, samples->functions) {
        const Function *sampled = *entry;
        uint64_t weight = sampled->figures.self[0];
        if (!weight)
            continue;
        Function *function = match_of(&index, sampled);
        if (function)
            matched += weight;
        else
            function = (sampled->is_inlined ? profile_inlined_function : profile_function)(
                profile, profile_name(profile, sampled->object->text),
                profile_unknown_name(profile), profile_name(profile, sampled->name->text));
        function->figures.self[event] += weight;
    }
    describe(profile, samples, matched);

    for (Likeness likeness = 0; likeness < LIKENESSES; likeness++)
        map_free(&index.functions[likeness]);
    names_free(&index.keys);
}
