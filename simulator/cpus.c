#include "simulator/cpus.h"

#include "base/text.h"

#define KB(size, ways)                   \
    {                                    \
        (uint64_t)(size) << 10, ways, 64 \
    }
#define MB(size, ways) KB((size) << 10, ways)

const CpuCaches *cpu_named(const char *name)
{
    static const struct {
        const char *name;
        CpuCaches caches;
    } cpus[] = {
        {"generic", {KB(32, 8), KB(32, 8), MB(8, 16)}},
        {"skylake", {KB(32, 8), KB(32, 8), MB(8, 16)}},
        {"icelake", {KB(32, 8), KB(48, 12), MB(8, 16)}},
        {"alderlake", {KB(32, 8), KB(48, 12), MB(30, 12)}},
        {"zen2", {KB(32, 8), KB(32, 8), MB(16, 16)}},
        {"zen3", {KB(32, 8), KB(32, 8), MB(32, 16)}},
        {"zen4", {KB(32, 8), KB(32, 8), MB(32, 16)}},
        {"zen5", {KB(32, 8), KB(48, 12), MB(32, 16)}},
        {"neoverse-n1", {KB(64, 4), KB(64, 4), MB(32, 16)}},
    };

    for (size_t i = 0; i < COUNT_OF(cpus); i++)
        if (text_equals(cpus[i].name, name))
            return &cpus[i].caches;
    return NULL;
}
