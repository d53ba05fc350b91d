#include "cachesim/settings.h"

#include "base/text.h"
#include "cachesim/host_caches.h"
#include "plugin/core.h"
#include "plugin/options.h"

Settings settings = {.simulate_caches = true, .simulate_branches = true, .tuned_code = true};

static const CpuCaches *cpu;

static const char *option_geometry(const Option *option, const char *value)
{
    return geometry_parse(value, option->target);
}

static const char *option_cpu(const Option *option UNUSED, const char *value)
{
    static CpuCaches host;

    if (text_equals(value, "host")) {
        cpu = &host;
        return host_caches_read(&host);
    }
    cpu = cpu_named(value);
    return cpu ? NULL : "The value must be one of host|" CPU_NAMES ".";
}

#define GEOMETRY "<size>,<ways>,<line size>"

static const Option options[] = {
    {"--cpu", "host|" CPU_NAMES, option_cpu, .help = "whose caches to simulate [generic]"},
    {"--I1", GEOMETRY, option_geometry, &settings.i1, .help = "instruction cache [32768,8,64]"},
    {"--D1", GEOMETRY, option_geometry, &settings.d1, .help = "data cache [32768,8,64]"},
    {"--LL", GEOMETRY, option_geometry, &settings.ll, .help = "last-level cache [8388608,16,64]"},
    {"--L2", GEOMETRY, option_geometry, &settings.ll, .help = NULL},
    {"--cache-sim", "no|yes", option_flag, &settings.simulate_caches,
     .help = "simulate the caches [yes]"},
    {"--branch-sim", "no|yes", option_flag, &settings.simulate_branches,
     .help = "simulate branch prediction [yes]"},
    {"--explain", "no|yes", option_flag, &settings.explain,
     .help = "record why each line misses, and on which data [no]"},
    {"--precise-loads", "no|yes", option_flag, &settings.precise_loads,
     .help = "also count loads whose value is unused [no]"},
    {"--tuned-code", "no|yes", option_flag, &settings.tuned_code, .help = NULL},
    {0},
};

void settings_add_options(void)
{
    options_add(options);
}

void settings_complete(void)
{
    // Fixed, not read from the host, so that two machines give the same profile.
    const CpuCaches *defaults = cpu ? cpu : cpu_named("generic");

    settings.i1 = settings.i1.size ? settings.i1 : defaults->i1;
    settings.d1 = settings.d1.size ? settings.d1 : defaults->d1;
    settings.ll = settings.ll.size ? settings.ll : defaults->ll;
    if (settings.explain && !settings.simulate_caches) {
        VG_(fmsg)("cachesim: --explain=yes needs --cache-sim=yes\n");
        VG_(exit)(1);
    }
}
