#include "memcheck-lite/state/ignored.h"

#include "base/array.h"

typedef struct {
    uint64_t first, last;
    bool is_ignored;
} Decision;

static ARRAY(Decision) decisions; // Oldest first.

void ignored_set(uint64_t first, uint64_t last, bool is_ignored)
{
    size_t kept = 0;
    bool overlaps = false;

    ARRAY_FOR_EACH (older, decisions) {
        if (older->first >= first && older->last <= last)
            continue;
        overlaps |= older->first <= last && older->last >= first;
        decisions.items[kept++] = *older;
    }
    decisions.count = kept;
    if (is_ignored || overlaps)
        ARRAY_PUSH(decisions, (Decision){first, last, is_ignored});
}

bool ignored_contains(uint64_t address)
{
    for (size_t position = decisions.count; position--;) {
        const Decision *decision = &decisions.items[position];
        if (decision->first <= address && address <= decision->last)
            return decision->is_ignored;
    }
    return false;
}
