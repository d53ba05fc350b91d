#include "cli/profile/part.h"

#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"

static const char *closing_key(const Part *part)
{
    return part->is_callgrind_format ? "totals:" : "summary:";
}

char *part_next_line(const Part *part)
{
    char *line = input_next_line(part->input);

    if (!line)
        input_fail(part->input, "the profile is cut short: it ends without a '%s' line",
                   closing_key(part));
    return line;
}

Position part_position(const Part *part, const Name *file, uint64_t line)
{
    if (line > UINT32_MAX)
        input_fail(part->input, "the line number is too large for 32 bits");
    return (Position){file, (uint32_t)line};
}

void part_add_costs(Part *part, Function *function, Position position, const char *text)
{
    size_t event_count = part->profile->events.count;
    uint64_t counts[MOST_EVENTS];

    if (!function)
        input_fail(part->input, "counts before any 'fn=' line");
    input_counts(part->input, text, counts, event_count);
    input_add(part->input, part->profile->totals.self, counts, event_count);
    profile_add_counts(part->profile, part->sums, counts);
    profile_add_counts(part->profile, function->figures.self, counts);
    if (part->keeps_lines && *text)
        profile_add_counts(part->profile, profile_line(part->profile, function, position)->self,
                           counts);
}

void part_keep_comment(const Part *part, const char *line)
{
    Profile *profile = part->profile;
    size_t size = strlen(line) + 1;
    const char *text = memcpy(arena_alloc(&profile->arena, size), line, size);

    ARRAY_PUSH(profile->comments, (Comment){text, part->input->line_number, profile->part_count});
}

void part_check_sums(const Part *part, const uint64_t *counts, const char *source)
{
    for (size_t event = 0; event < part->profile->events.count; event++)
        if (counts[event] != part->sums[event])
            input_fail(part->input, "%s is %s by %s, but the lines add up to %s",
                       part->profile->events.items[event]->text, text_grouped(counts[event]).text,
                       source, text_grouped(part->sums[event]).text);
}

void part_reject_line(const Part *part, const char *line)
{
    bool starts_a_profile = text_after(line, "desc:") || text_after(line, "version:") ||
                            text_after(line, "cmd:") || text_after(line, PROFILE_UNFINISHED_MARK);

    if (starts_a_profile)
        input_fail(part->input, "a profile is cut short: another starts before its '%s' line",
                   closing_key(part));
    input_fail(part->input, "not a line of a profile: '%.40s'", line);
}
