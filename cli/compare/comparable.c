#include "cli/compare/comparable.h"

#include <string.h>

#include "base/text.h"
#include "cli/support/input.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

#define CACHE_KEY " cache:"

// From "D1 cache: 32768 B, 64 B, 8-way associative", which each tool pads in its own way.
typedef struct {
    const char *name; // NULL if the description is of something else.
    const char *text;
} Cache;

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
        list = list ? word_format("%s %s", list, (*event)->text) : word((*event)->text);
    return list;
}

// Callgrind writes the keys with no values when it simulates nothing.
static Cache cache_of(const char *description)
{
    size_t name_length = strcspn(description, " ");
    const char *rest = text_after(description + name_length, CACHE_KEY);
    Cache cache = {0};

    if (!rest || !*skip_blanks(rest))
        return cache;
    cache.name = word_format("%.*s", (int)name_length, description);
    cache.text = skip_blanks(rest);
    return cache;
}

bool comparable_is_cache(const char *description)
{
    return cache_of(description).name != NULL;
}

const char *comparable_caches(const Profile *first, const Profile *second)
{
    ARRAY_FOR_EACH (description, first->descriptions) {
        Cache a = cache_of((*description)->text);
        for (size_t i = 0; a.name && i < second->descriptions.count; i++) {
            Cache b = cache_of(second->descriptions.items[i]->text);
            if (a.name == b.name && !profile_is_same_geometry(a.text, b.text))
                return word_format("%s is %s in %s, but %s in %s", a.name, a.text,
                                   first->source->text, b.text, second->source->text);
        }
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
