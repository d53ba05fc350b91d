#include "cachesim/settings.h"

#include "plugin/options.h"

// Fixed, not read from the host, so that two machines give the same profile.
Settings settings = {
    .i1 = {32768, 8, 64},
    .d1 = {32768, 8, 64},
    .ll = {8388608, 16, 64},
    .simulate_caches = true,
    .simulate_branches = true,
};

static const char *option_geometry(const Option *option, const char *value)
{
    return geometry_parse(value, option->target);
}

#define GEOMETRY "<size>,<ways>,<line size>"

static const Option options[] = {
    {"--I1", GEOMETRY, option_geometry, &settings.i1, .help = "instruction cache [32768,8,64]"},
    {"--D1", GEOMETRY, option_geometry, &settings.d1, .help = "data cache [32768,8,64]"},
    {"--LL", GEOMETRY, option_geometry, &settings.ll, .help = "last-level cache [8388608,16,64]"},
    {"--L2", GEOMETRY, option_geometry, &settings.ll, .help = NULL},
    {"--cache-sim", "no|yes", option_flag, &settings.simulate_caches,
     .help = "simulate the caches [yes]"},
    {"--branch-sim", "no|yes", option_flag, &settings.simulate_branches,
     .help = "simulate branch prediction [yes]"},
    {"--precise-loads", "no|yes", option_flag, &settings.precise_loads,
     .help = "also count loads whose value is unused [no]"},
    {0},
};

void settings_add_options(void)
{
    options_add(options);
}
