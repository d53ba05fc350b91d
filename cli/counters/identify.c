#include "cli/counters/identify.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/options.h"

enum { INTEL_CORE_FAMILY = 6, NETBURST_FAMILY = 15, FIRST_ZEN_FAMILY = 0x17 };

// The model numbers of Intel's family 6.
static const uint8_t like_skylake[] = {
    0x1a, 0x1e, 0x25, 0x2a, 0x2c, 0x2d, 0x2e, 0x2f, 0x3a, 0x3c, 0x3d, 0x3e, 0x3f, 0x45, 0x46, 0x47,
    0x4e, 0x4f, 0x55, 0x56, 0x5e, 0x6a, 0x6c, 0x7d, 0x7e, 0x8c, 0x8d, 0x8e, 0x9e, 0xa5, 0xa6, 0xa7};
static const uint8_t like_alder_lake[] = {0x8f, 0x97, 0x9a, 0xaa, 0xac, 0xad, 0xae,
                                          0xb5, 0xb7, 0xba, 0xbd, 0xbf, 0xc6, 0xcf};
static const uint8_t atoms[] = {0x1c, 0x26, 0x27, 0x35, 0x36, 0x37, 0x4a, 0x4c, 0x4d, 0x57, 0x5a,
                                0x5c, 0x5f, 0x7a, 0x85, 0x86, 0x96, 0x9c, 0xaf, 0xb6, 0xbe};

// What follows "KEY : " in the lines of /proc/cpuinfo, or an empty text.
static const char *field_of(const char *cpuinfo, const char *key)
{
    for (const char *line = cpuinfo; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        const char *rest = text_after(line, key);
        rest = rest ? text_after(rest + strspn(rest, " \t"), ": ") : NULL;
        if (rest)
            return rest;
    }
    return "";
}

static PmuModel identify_intel(long family, long model)
{
    if (family != INTEL_CORE_FAMILY)
        return family > NETBURST_FAMILY ? PMU_INTEL : PMU_UNKNOWN;
    if (memchr(like_skylake, (int)model, sizeof like_skylake))
        return PMU_SKYLAKE;
    if (memchr(like_alder_lake, (int)model, sizeof like_alder_lake))
        return PMU_ALDER_LAKE;
    return memchr(atoms, (int)model, sizeof atoms) ? PMU_ATOM : PMU_INTEL;
}

static PmuModel identify_described(const char *cpuinfo)
{
    const char *vendor = field_of(cpuinfo, "vendor_id");
    long family = strtol(field_of(cpuinfo, "cpu family"), NULL, 10);

    if (text_after(vendor, "GenuineIntel"))
        return identify_intel(family, strtol(field_of(cpuinfo, "model"), NULL, 10));
    if (text_after(vendor, "AuthenticAMD"))
        return family < FIRST_ZEN_FAMILY ? PMU_BEFORE_ZEN : PMU_ZEN;
    if (text_after(vendor, "HygonGenuine"))
        return PMU_HYGON;
    return *field_of(cpuinfo, "CPU implementer") ? PMU_ARM64 : PMU_UNKNOWN;
}

PmuModel identify_host(void)
{
    char *cpuinfo = files_read("/proc/cpuinfo", NULL);
    PmuModel model = identify_described(cpuinfo ? cpuinfo : "");

    host_free(cpuinfo);
    return model;
}

PmuModel identify_by_name(const char *name)
{
    const char *choices[PMU_MODEL_COUNT + 1] = {[PMU_UNKNOWN] = "host"};

    for (PmuModel model = PMU_UNKNOWN + 1; model < PMU_MODEL_COUNT; model++)
        choices[model] = pmu_model_name(model);

    PmuModel model = (PmuModel)options_choice("--pmu", name, choices);
    return model == PMU_UNKNOWN ? identify_host() : model;
}

PmuModel identify_by_cpu(const char *cpu)
{
    static const struct {
        const char *start;
        PmuModel model;
    } cpus[] = {{"skylake", PMU_SKYLAKE},
                {"icelake", PMU_SKYLAKE},
                {"alderlake", PMU_ALDER_LAKE},
                {"zen", PMU_ZEN},
                {"neoverse", PMU_ARM64}};

    for (size_t i = 0; i < COUNT_OF(cpus); i++)
        if (text_after(cpu, cpus[i].start))
            return cpus[i].model;
    return text_equals(cpu, "host") ? identify_host() : PMU_UNKNOWN;
}

PmuModel identify_by_device(const char *device)
{
    if (text_after(device, "cpu_"))
        return PMU_ALDER_LAKE;
    return text_after(device, "armv") || text_after(device, "apple_") ? PMU_ARM64 : PMU_UNKNOWN;
}
