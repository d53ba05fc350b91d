// A line of perf stat, plain or from -x:
//
//     [TIME] [PLACE [CPUS]] VALUE [UNIT] EVENT [CGROUP] [# METRIC] [( +- SPREAD% )] [(SHARE%)]
//     [TIME,][PLACE,[CPUS,]]VALUE,UNIT,EVENT,[CGROUP,][SPREAD%,]NANOSECONDS,SHARE,METRIC...
//
// perf quotes nothing, and the separator may be any text, even the locale's decimal one. So the
// event is found first, and the separator is what stands on both sides of the unit before it.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "cli/counters/saved/row.h"
#include "cli/support/input.h"
#include "cli/support/words.h"

enum { FARTHEST_EVENT = 256, LONGEST_SEPARATOR = 32, TIME_DECIMALS = 9 };

static const char *const units[] = {"msec", "ns", ""};

static bool is_digit(const char *text)
{
    return text && isdigit((unsigned char)*text);
}

static bool ends_with(Span text, Span end)
{
    return span_length(text) >= span_length(end) && span_skip(text.end - span_length(end), end);
}

static Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

// What follows the separator at TEXT, or NULL.
static const char *next_field(const SavedRow *row, const char *text)
{
    if (row->layout == LAYOUT_FIELDS)
        return span_skip(text, row->separator);
    return isblank((unsigned char)*text) ? skip_blanks(text) : NULL;
}

static const char *skip_time(SavedRow *row, const char *text)
{
    const char *point = text + strspn(text, TEXT_DIGITS), *end = text_after(text, "summary");
    long double time = 0;
    bool had_decimals;

    if (*point == '.' && strspn(point + 1, TEXT_DIGITS) == TIME_DECIMALS) {
        end = point + 1 + TIME_DECIMALS;
        number_read((Span){text, end}, true, &time, &had_decimals);
    }
    if (!end || !next_field(row, end))
        return text;
    row->time = (double)time;
    return next_field(row, end);
}

// "S0-D0-C1" or "N0", and then the number of processors in it.
static const char *skip_group_of_processors(const SavedRow *row, const char *text)
{
    if ((*text != 'S' && *text != 'N') || !is_digit(text + 1))
        return NULL;
    for (text += 1 + strspn(text + 1, TEXT_DIGITS);
         *text == '-' && isupper((unsigned char)text[1]);)
        text += 1 + strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ" TEXT_DIGITS);
    text = next_field(row, text);
    return is_digit(text) ? next_field(row, text + strspn(text, TEXT_DIGITS)) : NULL;
}

// "NAME-TID", where the name may hold anything.
static const char *skip_thread(const SavedRow *row, Span head)
{
    for (const char *dash = head.end - 1; dash > head.start; dash--) {
        const char *next = *dash == '-' && is_digit(dash + 1)
                               ? next_field(row, dash + 1 + strspn(dash + 1, TEXT_DIGITS))
                               : NULL;
        if (next && next < head.end)
            return next;
    }
    return NULL;
}

// HEAD is all that precedes the unit.
static void read_head(SavedRow *row, Span head, const char *unit)
{
    const char *place = skip_time(row, head.start), *value = text_after(place, "CPU");
    PlaceKind kind = PLACE_PROCESSORS;

    value = is_digit(value) ? next_field(row, value + strspn(value, TEXT_DIGITS))
                            : skip_group_of_processors(row, place);
    if (!value) {
        value = skip_thread(row, (Span){place, head.end});
        kind = PLACE_THREAD;
    }
    if (value && value < head.end) {
        Span name = {place, value};
        while (isblank((unsigned char)name.end[-1]))
            name.end--;
        row_add_place(row, kind, name);
    } else {
        value = place < head.end ? place : head.start;
    }
    row_read_value(row, (Span){value, head.end}, unit);
}

static bool read_spread(SavedRow *row, const char **cursor)
{
    const char *end = *cursor;
    double percent;

    if (!number_read_percentage(&end, row->separator, &percent) || *end != '%')
        return false;
    row->spread = percent / 100;
    row->has_spread = true;
    *cursor = end + 1;
    return true;
}

// A spreadsheet may write "1.2E+09", or group the digits and quote them. The share after such a
// time would be lost, and the count would pass for one that was not scaled.
static void check_time(SavedRow *row, const char *field)
{
    const char *digits = field + (*field == '"'), *end = digits + strspn(digits, TEXT_DIGITS);

    if (row->problem || end == digits || *row->separator.start == '%' ||
        (digits == field && next_field(row, end)))
        return;
    if (memmem(end, strlen(end), row->separator.start, span_length(row->separator)))
        row->problem = word("expected the time for which the event was counted, in plain digits");
}

static void read_last_fields(SavedRow *row, const char *tail)
{
    const char *field = next_field(row, tail);
    double percent;

    if (field && !is_digit(field) && *field != '"') {
        Span cgroup = {
            field, memmem(field, strlen(field), row->separator.start, span_length(row->separator))};
        if (cgroup.end && cgroup.end > field && cgroup.end[-1] != '%')
            row_add_place(row, PLACE_PROCESSORS, cgroup);
        field = cgroup.end ? next_field(row, cgroup.end) : NULL;
    }
    if (field && *row->separator.start != '%' && read_spread(row, &field))
        field = next_field(row, field);
    if (field)
        check_time(row, field);
    field = is_digit(field) ? next_field(row, field + strspn(field, TEXT_DIGITS)) : NULL;
    if (!field || !number_read_percentage(&field, row->separator, &percent))
        return;
    row->running_share = percent / 100;
    row->is_whole = *field || !is_digit(field - 3);
    if (row->is_whole && isalnum((unsigned char)*field) && !next_field(row, field) && !row->problem)
        row->problem = word("expected a percentage after the time for which the event was counted");
    field = next_field(row, field);
    if (field && *row->separator.start != '%')
        read_spread(row, &field); // The manual puts it here.
}

// Blanks separate fields only if a number follows the event, which in a plain line none does.
static bool separates_tail(Span separator, const char *tail)
{
    const char *next = span_skip(tail, separator);

    if (skip_blanks(separator.start) >= separator.end)
        return is_digit(next);
    return next || !*tail;
}

static bool read_fields(SavedRow *row, Span head, const char *tail)
{
    for (size_t length = min_u64(LONGEST_SEPARATOR, span_length(head) / 2); length; length--) {
        Span separator = {head.end - length, head.end}, rest = {head.start, separator.start};
        if (!separates_tail(separator, tail))
            continue;
        for (size_t i = 0; i < COUNT_OF(units); i++) {
            Span value = {rest.start, rest.end - strlen(units[i])};
            if (!ends_with(rest, span_of(units[i])) || !ends_with(value, separator))
                continue;
            value.end -= length;
            if (!*tail && (span_skip(head.start, separator) || ends_with(value, separator)))
                return false; // A line with only a metric, whose unit is named like an event.
            row->layout = LAYOUT_FIELDS;
            row->separator = separator;
            read_head(row, value, units[i]);
            read_last_fields(row, tail);
            return true;
        }
    }
    return false;
}

// A separator that starts with a letter may have been taken for one of the event's modifiers.
static bool read_fields_around(SavedRow *row, Span head, Span event)
{
    const char *least = event.end;

    while (least > event.start && isalpha((unsigned char)least[-1]))
        least--;
    if (least == event.start || !strchr(":/", least[-1]))
        least = event.end;
    for (const char *tail = event.end; tail >= least; tail--)
        if (read_fields(row, head, tail))
            return true;
    return false;
}

void row_read_remarks(SavedRow *row, const char *text)
{
    for (; (text = strpbrk(text, "([")); text++) {
        const char *number = skip_blanks(text + 1), *spread = text_after(number, "+-");
        double percent;
        if (spread) {
            spread = skip_blanks(spread);
            read_spread(row, &spread);
            continue;
        }
        if (text_after(number, "scaled from "))
            number = text_after(number, "scaled from ");
        if (number_read_percentage(&number, row->separator, &percent) && *number == '%')
            row->running_share = percent / 100;
    }
}

static Span without_last_blanks(Span text)
{
    while (text.end > text.start && isblank((unsigned char)text.end[-1]))
        text.end--;
    return text;
}

// Outside a report, "100 instructions ran" is the program's own output.
static bool read_plain(SavedRow *row, Span head, const char *tail, bool is_in_report)
{
    const char *rest = skip_blanks(tail), *unit = "";
    bool has_cgroup = *rest && !strchr("#([", *rest);

    if (!isblank((unsigned char)head.end[-1]) || (*tail && rest == tail) ||
        (has_cgroup && !is_in_report))
        return false;
    head = without_last_blanks(head);
    for (size_t i = 0; i < COUNT_OF(units) && !*unit; i++)
        if (ends_with(head, span_of(units[i])))
            unit = units[i];
    head.end -= strlen(unit);
    read_head(row, without_last_blanks(head), text_after(rest, "(msec)") ? "msec" : unit);
    if (has_cgroup)
        row_add_place(row, PLACE_PROCESSORS, (Span){rest, rest + strcspn(rest, " \t")});
    row_read_remarks(row, rest);
    return true;
}

// Before version 3.14 there was no unit, and nothing after the event.
static bool read_two_fields(SavedRow *row, Span head, const char *tail)
{
    Span value = {head.start, head.end - 1};

    if (*tail || !ispunct((unsigned char)*value.end) ||
        (*value.start != '<' && strspn(value.start, TEXT_DIGITS ".") < span_length(value)))
        return false;
    row_read_value(row, value, "");
    return !row->problem;
}

bool row_from_text(SavedRow *row, const char *line, bool is_in_report)
{
    *row = (SavedRow){LAYOUT_PLAIN, .separator = span_of("")};
    for (const char *event = line + 1; *event && event < line + FARTHEST_EVENT; event++) {
        Span head = {line, event};
        if (is_in_report && *event == '#')
            break;
        const char *tail = row_read_event(row, event);
        if (!tail)
            continue;
        if (!is_in_report && read_fields_around(row, head, (Span){event, tail}))
            return true;
        if (!memchr(line, '#', span_length(head)) && read_plain(row, head, tail, is_in_report))
            return true;
        if (!is_in_report && read_two_fields(row, head, tail))
            return true;
        row->problem = NULL;
    }
    return false;
}
