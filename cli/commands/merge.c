// grindkit merge [-o OUTPUT] FILE...
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/compare/sum.h"
#include "cli/read/reader.h"
#include "cli/support/options.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"

static const char *output, *inlined;
static OwnerRules owners;

static const Usage usage = {
    "merge",
    "FILE...",
    "Adds up the profiles of several processes, shards or ranks into one, with their lines, "
    "calls,\n"
    "paths, inlined calls, addresses and explanations. They must be of one kind, with the same\n"
    "events and caches. One FILE may be - for standard input.",
    (const Option[]){
        {"--output", "FILE", &output, "where to write [standard output]"},
        {"-o", "FILE", &output, "the same"},
        {"--inline", "no", &inlined, "leave the inlined calls out"},
        ALL_FRAMES_OPTION(&owners),
        {0},
    },
    .list_options = (const ListOption[]){ALLOCATORS_OPTION(&owners), {0}},
    .examples = "# One profile for all processes of a run\n"
                "grindkit merge -o all.out cachesim.out.*",
};

int command_merge(char **arguments)
{
    if (!options_parse(&usage, arguments))
        fail("merge takes one profile or more (see grindkit merge --help)");
    options_check_inputs(arguments);

    bool is_to_file = output && !text_equals(output, "-");
    if (is_to_file)
        whole_file_spare_inputs(output, arguments, "the sum");
    else if (isatty(STDOUT_FILENO))
        fail("merge writes a profile, which is not for a terminal: give -o FILE, or a pipe");

    ProfileDetail detail = profile_detail_for(WITH_PACKED_LINES | WITH_INSTRUCTIONS | AS_WRITTEN,
                                              inline_mode_of(inlined, INLINE_ALL, true));
    Sum sum = {0};
    for (char **path = arguments; *path; path++) {
        Profile profile = profile_read_by(*path, detail, &owners);
        sum_add(&sum, &profile);
        profile_free(&profile);
    }
    if (sum.explanations.file_count && sum.explanations.file_count < sum.header.file_count)
        give_warning(
            "only %zu of the %zu files explain their misses, so the sum explains only some",
            sum.explanations.file_count, sum.header.file_count);
    if (is_to_file)
        whole_file_write(output, sum_write, &sum);
    else
        sum_write(stdout, &sum);
    sum_free(&sum);
    ARRAY_FREE(owners.allocators);
    return STATUS_SUCCESS;
}
