#include "callcount/settings.h"

#include "plugin/cache_options.h"
#include "plugin/options.h"
#include "plugin/output_name.h"

Settings settings = {
    .most_paths = 250000,
    .is_tuned = true,
    .precise_loads = true,
    .dumps_lines = true,
    .spelling = {.compresses_names = true},
};

static const Option options[] = {
    {"--max-paths", "<number>", option_number, &settings.most_paths, .least = 1, .most = INT32_MAX,
     .help = "fold call paths beyond this many [250000]"},
    {"--separate-threads", "no|yes", option_flag, &settings.separates_threads,
     .help = "keep the call paths of threads apart [no]"},
    {"--dump-instr", "no|yes", option_flag, &settings.spelling.has_addresses,
     .help = "count by instruction as well as by line [no]"},
    {"--dump-line", "no|yes", option_flag, &settings.dumps_lines,
     .help = "no: with --dump-instr=yes, write only addresses [yes]"},
    {"--compress-strings", "no|yes", option_flag, &settings.spelling.compresses_names,
     .help = "write each name only once [yes]"},
    {"--compress-pos", "no|yes", option_flag, &settings.spelling.compresses_positions,
     .help = "write positions as differences [no]"},
    {"--tuned-code", "no|yes", option_flag, &settings.is_tuned,
     .help = "no: leave all machine code to Valgrind, which is slower [yes]"},
    {"--cache-sim", "no|yes", option_flag, &settings.simulates_caches,
     .help = "add cachesim's cache events [no]"},
    {"--branch-sim", "no|yes", option_flag, &settings.simulates_branches,
     .help = "add cachesim's branch events [no]"},
    {"--collect-bus", "no|yes", option_flag, &settings.collects_bus,
     .help = "count atomic instructions, as the event Ge [no]"},
    {"--collect-systime", "no|yes|msec|usec|nsec", option_choice, &settings.systime,
     .help = "count system calls and their time; yes is msec [no]"},
    {"--precise-loads", "no|yes", option_flag, &settings.precise_loads,
     .help = "count loads whose value is unused [yes]"},
    {"--simulate-cache", .parse = option_flag, .target = &settings.simulates_caches},

    // Callgrind's other options. Each lists the values that ask for what callcount does anyway.
    {"--dump-bb", "no", .parse = option_unsupported},
    {"--dump-every-bb", "0", .parse = option_unsupported},
    {"--collect-jumps", "no", .parse = option_unsupported},
    {"--trace-jump", "no", .parse = option_unsupported},
    {"--separate-callers", "0", .parse = option_unsupported},
    {"--separate-recs", "1", .parse = option_unsupported},
    {"--skip-plt", "yes", .parse = option_unsupported},
    {"--skip-direct-rec", "no", .parse = option_unsupported},
    {"--fn-skip", .parse = option_unsupported},
    {"--simulate-wb", "no", .parse = option_unsupported},
    {"--simulate-hwpref", "no", .parse = option_unsupported},
    {"--cacheuse", "no", .parse = option_unsupported},
    {0},
};

void settings_add_options(void)
{
    options_add(options);
    cache_options_add();
}

void settings_finish(void)
{
    cache_options_complete();
    settings.spelling.omits_lines = settings.spelling.has_addresses && !settings.dumps_lines;
    settings.has_profile_per_thread = settings.separates_threads && output_name_is_stock();
}
