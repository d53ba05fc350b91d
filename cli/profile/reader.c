#include "cli/profile/reader.h"

#include "base/text.h"
#include "cli/profile/inlining.h"
#include "cli/profile/part.h"

static void read_body(Part *part, char *line)
{
    uint64_t totals[MOST_EVENTS];
    const char *closing_counts =
        (part->is_callgrind_format ? callgrind_read_body : cachegrind_read_body)(part, line);

    input_counts(part->input, closing_counts, totals, part->profile->events.count);
    part_check_sums(part, totals, "this line");
}

// Comments may follow a whole profile, but Callgrind's first line is one, and starts the next.
static char *start_of_next_part(Input *input)
{
    char *line;

    do
        line = input_next_line(input);
    while (line && *line == '#' && !text_after(line, CALLGRIND_FIRST_LINE));
    return line;
}

Profile profile_read(const char *path, ProfileDetail detail)
{
    Profile profile = {0};
    bool is_callgrind_format = false;
    Input input;

    input_open(&input, path);
    profile.source = profile_name(&profile, input.name);
    profile.modified = input.modified;
    for (char *line; (line = start_of_next_part(&input)); profile.part_count++) {
        Part part = {.input = &input, .profile = &profile, .keeps_lines = detail == WITH_LINES};
        line = header_read(&part, line);
        if (profile.part_count && (part.is_callgrind_format != is_callgrind_format ||
                                   part.has_calls != profile.has_calls))
            input_fail(&input,
                       "another tool wrote this profile than the first, so they cannot be added");
        is_callgrind_format = part.is_callgrind_format;
        profile.has_calls = part.has_calls;
        read_body(&part, line);
    }
    if (!profile.part_count)
        input_fail(&input, "the file is empty: it holds no profile");
    input_close(&input);

    if (profile.has_calls)
        profile_add_counts(&profile, profile.totals.inclusive, profile.totals.self);
    if (!is_callgrind_format)
        inlining_join_pieces(&profile);
    return profile;
}
