#include "cli/read/part.h"

#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/extra_events.h"
#include "cli/profile/instructions.h"
#include "cli/profile/packed_lines.h"
#include "cli/read/events.h"
#include "cli/read/extra_counts.h"
#include "cli/read/identity_records.h"
#include "cli/read/inline_records.h"
#include "cli/read/other_tools.h"

static const char *closing_key(const Part *part)
{
    return part_is_in_callgrind_format(part) ? "totals:" : "summary:";
}

// Editors drop the last line feed.
void part_require_whole_line(const Part *part, const char *line)
{
    if (part->input->may_be_cut && !text_after(line, "summary:") && !text_after(line, "totals:")) {
        part->input->may_be_cut = false; // Or the message says it twice.
        input_fail(part->input, "the last line has no line feed: the file is cut short");
    }
}

char *part_next_line(const Part *part)
{
    char *line = input_next_line(part->input);

    if (part_may_be_another_tools(part))
        return line;
    if (!line)
        input_fail(part->input, "the profile is cut short: it ends without a '%s' line",
                   closing_key(part));
    if (RARELY(part->input->may_be_cut))
        part_require_whole_line(part, line);
    return line;
}

size_t part_read_counts(Part *part, const char *text, uint64_t *counts)
{
    size_t recorded = part->file->recorded_count;

    if (RARELY(part->file->columns.count))
        text = events_in_order(part, text);
    size_t count = part->author == BY_ANOTHER_TOOL
                       ? other_tools_read_counts(part, text, counts)
                       : input_counts(part->input, text, counts, recorded);

    if (USUALLY(!part->extras.are_waiting && (recorded == part->profile->first_extra || !count)))
        return count;
    memset(counts + count, 0, (recorded - count) * sizeof *counts);
    events_derive(part, counts);
    extra_counts_take(part, counts);
    return part->profile->events.count;
}

void part_add_costs(Part *part, Function *function, Position position, const char *text,
                    uint64_t *also)
{
    Profile *profile = part->profile;
    uint64_t counts[MOST_EVENTS];

    if (!function)
        input_fail(part->input, "counts before any 'fn=' line");
    size_t count = part_read_counts(part, text, counts);
    input_add(part->input, profile->totals.self, counts, count);
    for (size_t event = 0; event < count; event++) // They are a part of the totals.
        function->figures.self[event] += counts[event];
    if (also)
        input_add(part->input, also, counts, count);
    if (count && part->file->detail & WITH_LINES)
        input_add(part->input, profile_line(profile, function, position)->self, counts, count);
    else if (count && (part->chain || part->file->detail & WITH_PACKED_LINES))
        packed_lines_add(profile, &(Line){function, position, counts, part->chain}, count);
    if (RARELY(part_keeps_instructions(part)) && count)
        instructions_add(
            profile,
            (Instruction){function, part->address, position, part->chain, .counts = counts}, count);
}

uint64_t part_sum(const Part *part, size_t event)
{
    return part->profile->totals.self[event] - part->earlier_sums[event];
}

void part_read_comment(Part *part, const char *line)
{
    Profile *profile = part->profile;

    if (inline_records_read(part, line) || identity_records_read(part, line) ||
        extra_counts_read(part, line))
        return;
    const char *text = arena_text(&profile->arena, line);
    ARRAY_PUSH(profile->comments, (Comment){text, part->input->line_number, profile->part_count});
}

void part_check_sums(const Part *part, const uint64_t *counts, const char *source)
{
    for (size_t event = 0; event < part->profile->events.count; event++)
        if ((event < part->file->recorded_count || extra_events_include(part->profile, event)) &&
            counts[event] != part_sum(part, event))
            input_fail(part->input, "%s is %s by %s, but the lines add up to %s",
                       part->profile->events.items[event]->text, text_grouped(counts[event]).text,
                       source, text_grouped(part_sum(part, event)).text);
}

bool part_is_comment(const Input *input, const char *line)
{
    return *line == '#' && !text_after(line, CALLGRIND_FIRST_LINE) &&
           !(input->may_be_cut && text_after(CALLGRIND_FIRST_LINE, line));
}

static bool belongs_to_body(const char *line)
{
    return text_starts_with_any(line, TEXTS("ob=", "fl=", "fn=")) ||
           !*text_past(line, TEXT_DIGITS " \t");
}

// callgrind_annotate reads on after the closing line of a stock tool, and skips what it cannot use.
char *part_close(Part *part, const char *counts)
{
    bool is_stock = part->author == BY_CACHEGRIND || part->author == BY_CALLGRIND;
    uint64_t totals[MOST_EVENTS] = {0};
    char *line;

    input_counts(part->input, events_in_order(part, counts), totals, part->file->recorded_count);
    extra_counts_take(part, totals);
    part_check_sums(part, totals, "this line");
    while ((line = input_next_line(part->input))) {
        if (part_is_comment(part->input, line))
            continue;
        if (!is_stock || header_has_form_of(line) || text_after(line, PROFILE_UNFINISHED_MARK))
            break;
        if (belongs_to_body(line)) {
            other_tools_warn(part, ODD_LATE_COSTS, "costs that follow '%s' are added",
                             closing_key(part));
            part->author = BY_ANOTHER_TOOL;
            break;
        }
        if (part->input->may_be_cut) // It may be what is left of another profile.
            break;
        other_tools_skip_line(part, line);
    }
    return line;
}

static bool starts_a_profile(const char *line)
{
    return text_starts_with_any(
        line, TEXTS("desc:", "version:", "cmd:", "part:", PROFILE_UNFINISHED_MARK));
}

void part_reject_line(const Part *part, const char *line)
{
    if (starts_a_profile(line))
        input_fail(part->input, "a profile is cut short: another starts before its '%s' line",
                   closing_key(part));
    input_fail(part->input, "not a line of a profile: '%.40s'", line);
}
