// Callgrind's options. Each lists the values that ask for what callcount does anyway.
#include "callcount/settings.h"

#include "plugin/options.h"

static const Option options[] = {
    {"--dump-line", "yes", .parse = option_unsupported},
    {"--dump-instr", "no", .parse = option_unsupported},
    {"--dump-bb", "no", .parse = option_unsupported},
    {"--compress-strings", "yes", .parse = option_unsupported},
    {"--compress-pos", "no|yes", .parse = option_unsupported},
    {"--combine-dumps", "no", .parse = option_unsupported},
    {"--dump-every-bb", "0", .parse = option_unsupported},
    {"--dump-before", .parse = option_unsupported},
    {"--dump-after", .parse = option_unsupported},
    {"--zero-before", .parse = option_unsupported},
    {"--instr-atstart", "yes", .parse = option_unsupported},
    {"--collect-atstart", "yes", .parse = option_unsupported},
    {"--toggle-collect", .parse = option_unsupported},
    {"--collect-jumps", "no", .parse = option_unsupported},
    {"--trace-jump", "no", .parse = option_unsupported},
    {"--collect-bus", "no", .parse = option_unsupported},
    {"--collect-systime", "no", .parse = option_unsupported},
    {"--separate-threads", "no", .parse = option_unsupported},
    {"--separate-callers", "0", .parse = option_unsupported},
    {"--separate-recs", "1", .parse = option_unsupported},
    {"--skip-plt", "yes", .parse = option_unsupported},
    {"--skip-direct-rec", "no", .parse = option_unsupported},
    {"--fn-skip", .parse = option_unsupported},
    {"--cache-sim", "no", .parse = option_unsupported},
    {"--simulate-cache", "no", .parse = option_unsupported},
    {"--branch-sim", "no", .parse = option_unsupported},
    {"--simulate-wb", "no", .parse = option_unsupported},
    {"--simulate-hwpref", "no", .parse = option_unsupported},
    {"--cacheuse", "no", .parse = option_unsupported},
    {"--I1", .parse = option_unsupported},
    {"--D1", .parse = option_unsupported},
    {"--LL", .parse = option_unsupported},
    {"--L2", .parse = option_unsupported},
    {0},
};

void settings_add_options(void)
{
    options_add(options);
}
