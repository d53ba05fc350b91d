#include "cli/profile/caches.h"

#include <string.h>

#include "base/text.h"
#include "cli/support/input.h"

// "direct-mapped" has no number of ways.
static uint64_t next_dimension(const char **text)
{
    uint64_t number = 1;

    *text += strcspn(*text, TEXT_DIGITS);
    text_read_number(text, &number);
    return number;
}

static bool is_same_geometry(const char *first, const char *second)
{
    enum { DIMENSIONS = 3 }; // Size, line size and ways.

    for (size_t i = 0; i < DIMENSIONS; i++)
        if (next_dimension(&first) != next_dimension(&second))
            return false;
    return true;
}

// Callgrind writes the keys with no values when it simulates nothing.
Cache cache_described_by(const char *description)
{
    size_t name_length = strcspn(description, " ");
    const char *rest = text_after(description + name_length, " cache:");

    if (!rest || !*skip_blanks(rest))
        return (Cache){0};
    return (Cache){word_part(description, name_length), skip_blanks(rest)};
}

Cache cache_at_odds_with(const Profile *profile, Cache cache)
{
    for (size_t i = 0; cache.name && i < profile->descriptions.count; i++) {
        Cache own = cache_described_by(profile->descriptions.items[i]->text);
        if (own.name == cache.name && !is_same_geometry(own.geometry, cache.geometry))
            return own;
    }
    return (Cache){0};
}
