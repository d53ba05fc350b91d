// The caches that a profile describes, as in "D1 cache: 32768 B, 64 B, 8-way associative".
#pragma once

#include "cli/profile/profile.h"

typedef struct {
    const char *name;     // A word, or NULL for no cache.
    const char *geometry; // Each tool words it in its own way.
} Cache;

Cache cache_described_by(const char *description);

// PROFILE's cache of the same name as CACHE, if that has another geometry.
Cache cache_at_odds_with(const Profile *profile, Cache cache);
