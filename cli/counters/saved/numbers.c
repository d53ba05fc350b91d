#include "cli/counters/saved/numbers.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_GROUP = 4, LONGEST_NUMBER = 100, LONGEST_MARK = 3 };

const char *span_skip(const char *text, Span prefix)
{
    return strncmp(text, prefix.start, span_length(prefix)) == 0 ? text + span_length(prefix)
                                                                 : NULL;
}

// Outside ASCII there are narrow spaces, apostrophes and the Arabic separators, in any encoding.
static const char *skip_mark(const char *text)
{
    const char *end = text;

    if (*text && strchr(",.' ", *text))
        return text + 1;
    while (*end & 0x80 && end < text + LONGEST_MARK)
        end++;
    return end;
}

static bool is_same(Span first, Span second)
{
    return span_length(first) == span_length(second) && span_skip(first.start, second);
}

// Appends the digits at TEXT to *VALUE, and returns their end.
static const char *append_digits(const char *text, const char *limit, long double *value)
{
    for (; text < limit && isdigit((unsigned char)*text); text++)
        *value = *value * 10 + (*text - '0');
    return text;
}

static long double fraction_of(Span digits)
{
    long double fraction = 0;

    while (digits.end > digits.start)
        fraction = (fraction + (*--digits.end - '0')) / 10;
    return fraction;
}

bool number_read(Span text, bool has_decimals, long double *value, bool *had_decimals)
{
    Span grouping = {NULL, NULL};

    *value = 0;
    *had_decimals = false;
    const char *next = append_digits(text.start, text.end, value);
    bool may_have_groups = next - text.start <= LONGEST_GROUP;
    if (next == text.start || span_length(text) > LONGEST_NUMBER)
        return false;
    while (next < text.end) {
        Span mark = {next, skip_mark(next)};
        long double longer = *value;
        next = append_digits(mark.end, text.end, &longer);

        size_t length = (size_t)(next - mark.end);
        bool repeats_mark = grouping.start && is_same(mark, grouping);
        bool looks_like_group =
            length == 3 || (length == LONGEST_GROUP && !grouping.start) || repeats_mark;
        if (!span_length(mark) || !length)
            return false;
        if (next == text.end && !repeats_mark &&
            (has_decimals || grouping.start || !looks_like_group)) {
            *value += fraction_of((Span){mark.end, next});
            *had_decimals = true;
            return *mark.start != ' ' && *mark.start != '\'';
        }
        size_t shortest = next == text.end ? 3 : 2; // India groups by two above the thousands.
        if (!may_have_groups || (grouping.start && !repeats_mark) || length < shortest ||
            length > LONGEST_GROUP)
            return false;
        grouping = mark;
        *value = longer;
    }
    return true;
}

bool number_read_percentage(const char **cursor, Span separator, double *value)
{
    long double number = 0;
    const char *end = append_digits(*cursor, *cursor + strspn(*cursor, TEXT_DIGITS), &number);
    const char *decimals = skip_mark(end);
    size_t count = decimals > end && *end != ' ' ? strspn(decimals, TEXT_DIGITS) : 0;

    if (end == *cursor)
        return false;
    if (count && (count == 2 || !span_length(separator) || !span_skip(end, separator))) {
        end = decimals + count;
        number += fraction_of((Span){decimals, end});
    }
    *cursor = end;
    *value = (double)number;
    return true;
}
