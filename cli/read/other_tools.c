#include "cli/read/other_tools.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/profile/decimals.h"
#include "cli/read/events.h"
#include "cli/support/status.h"

// The decimals are settled while the total is still unknown, so they leave it room.
enum { MOST_DECIMALS_OF_A_COUNT = 6, LONGEST_WARNING = 256 };

void other_tools_warn(const Part *part, Oddity oddity, const char *format, ...)
{
    char text[LONGEST_WARNING];
    va_list arguments;

    if (part->file->told_oddities & 1U << oddity)
        return;
    part->file->told_oddities |= 1U << oddity;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    give_warning("%s:%" PRIu64 ": %s, here and wherever else it occurs", part->input->name,
                 part->input->line_number, text);
}

void other_tools_skip_line(const Part *part, const char *line)
{
    if (!text_after(line, XDEBUG_BANNER))
        other_tools_warn(part, ODD_LINE, "'%.40s' is no line of a profile: such a line is skipped",
                         line);
}

// Reads the number that the word at *CURSOR starts with, and moves to the next word.
static long double take_number(const Part *part, const char **cursor)
{
    const char *word = *cursor;
    size_t length = strcspn(word, " \t");
    char *end;
    long double value = strtold(word, &end);

    *cursor = skip_blanks(word + length);
    if (length == 1 && *word == '.')
        return 0;
    if (end != word + length || !isfinite(value)) {
        value = isfinite(value) ? value : 0;
        other_tools_warn(part, ODD_COUNT,
                         "'%.*s' is no count, and is read as %Lg: only leading digits count",
                         (int)min_u64(length, 40), word, value);
    }
    return value;
}

static void extend_decimals(Part *part, unsigned decimals)
{
    Profile *profile = part->profile;

    if (decimals <= profile->decimals)
        return;
    uint64_t factor = decimals_scale(decimals - profile->decimals);
    decimals_extend(profile, decimals);
    for (size_t event = 0; event < profile->events.count; event++) // No more than the totals.
        part->earlier_sums[event] *= factor;
    ARRAY_FOR_EACH (cost, part->file->graph.costs) // These only bound others.
        *cost = min_u64(*cost, UINT64_MAX / factor) * factor;
}

static uint64_t as_count(const Part *part, long double value)
{
    long double scaled = roundl(value * decimals_scale(part->profile->decimals));

    if (value < 0) { // Xdebug's, where a function freed more memory than it took.
        other_tools_warn(part, ODD_NEGATIVE_COUNT, "a negative count is read as 0");
        return 0;
    }
    if (scaled > UINT64_MAX)
        input_fail(part->input, "%Lg is too large for 64 bits", value);
    if (value > 0 && scaled == 0)
        other_tools_warn(part, ODD_TINY_COUNT, "a count as small as %Lg is read as 0", value);
    return (uint64_t)scaled;
}

size_t other_tools_read_counts(Part *part, const char *text, uint64_t *counts)
{
    size_t recorded = part->file->recorded_count, given = 0;
    long double values[MOST_EVENTS];

    if (!part->profile->decimals && !text[strspn(text, TEXT_DIGITS " \t")])
        return input_counts(part->input, text, counts, recorded);
    for (text = skip_blanks(text); *text && given < recorded; given++) {
        values[given] = take_number(part, &text);
        if (values[given] > 0)
            extend_decimals(part,
                            min_u64(decimals_needed(values[given]), MOST_DECIMALS_OF_A_COUNT));
    }
    if (*text)
        input_fail(part->input, "more counts than the %zu that 'events:' names", recorded);
    for (size_t event = 0; event < given; event++)
        counts[event] = as_count(part, values[event]);
    return given;
}

// Converters round each line, and the whole apart from them. A figure of 0 means "not known".
static long double shortfall(const Part *part, size_t event, long double stated)
{
    long double scaled = stated * decimals_scale(part->profile->decimals);
    long double missing = scaled - part_sum(part, event);

    return stated > 0 && fabsl(missing) > part->cost_line_count ? missing : 0;
}

static void tell_difference(const Part *part, size_t event, long double stated, const char *source,
                            bool is_short)
{
    const Profile *profile = part->profile;
    long double scaled = fminl(roundl(stated * decimals_scale(profile->decimals)), UINT64_MAX);
    char text[LONGEST_WARNING];

    snprintf(text, sizeof text, "%.40s is %s by the %s, but the lines add up to %s",
             profile->events.items[event]->text,
             decimals_grouped((uint64_t)scaled, profile->decimals).text, source,
             decimals_grouped(part_sum(part, event), profile->decimals).text);
    if (is_short && part->input->may_be_cut && !part->is_closed)
        input_fail(part->input, "%s", text);
    give_warning("%s: %s%s", part->input->name, text,
                 is_short && !part->is_closed ? ": it may be cut short" : "");
}

// A summary may exceed the lines, as Xdebug's does. One that follows them shows that they are
// whole.
void other_tools_check_sums(const Part *part)
{
    const char *totals = events_in_order(part, part->totals);

    for (size_t event = 0; totals && *totals && event < part->file->recorded_count; event++) {
        long double stated = take_number(part, &totals), missing = shortfall(part, event, stated);
        if (missing != 0) {
            tell_difference(part, event, stated, "totals", missing > 0);
            return;
        }
    }
    if (totals || part->is_closed)
        return;

    const char *summary = events_in_order(part, part->summary);
    long double stated = summary && *summary ? take_number(part, &summary) : 0;
    if (shortfall(part, 0, stated) > 0)
        tell_difference(part, 0, stated, "summary", true);
    else if (part->is_by_xdebug)
        give_warning(
            "%s: a run has no 'summary:' line, which Xdebug writes last: it may be cut short",
            part->input->name);
}
