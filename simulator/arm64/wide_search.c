// There are no vector searches for arm64, so the caches use their loops.
#include "simulator/wide_search.h"

bool wide_search_is_available(void)
{
    return false;
}

WaySearch wide_search_stamped(const uint64_t *starts UNUSED, const uint64_t *last_uses UNUSED,
                              uint64_t start UNUSED)
{
    __builtin_trap();
}

bool wide_search_ordered(uint32_t *set UNUSED, uint32_t tag UNUSED)
{
    __builtin_trap();
}
