#include "cli/read/folded_stacks.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/profile/decimals.h"

static const char *word_before(const char *line, const char *end)
{
    while (end > line && !isblank((unsigned char)end[-1]))
        end--;
    return end;
}

static const char *last_word(const char *line)
{
    return word_before(line, line + strlen(line));
}

// NULL unless a number starts at TEXT.
static const char *past_weight(const char *text)
{
    const char *digits = text + (*text == '-'), *end = text_past(digits, TEXT_DIGITS);

    if (*end == '.')
        end = text_past(end + 1, TEXT_DIGITS);
    if (end == digits + (*digits == '.'))
        return NULL;
    if (!text_has("eE", *end))
        return end;

    const char *exponent = end + 1 + text_has("+-", end[1]);
    return text_is_digit(*exponent) ? text_past(exponent, TEXT_DIGITS) : NULL;
}

bool folded_stacks_is_weight(const char *text)
{
    const char *end = past_weight(text);

    return end && !*end;
}

bool folded_stacks_match(const char *line)
{
    const char *weight = last_word(line);

    return weight != line && folded_stacks_is_weight(weight);
}

bool folded_stacks_is_comment(const char *line)
{
    return *line == '#' && (isblank((unsigned char)line[1]) || !folded_stacks_match(line));
}

bool folded_stacks_has_two_counts(const char *line, size_t indent)
{
    const char *end = last_word(line);

    while (end > line && isblank((unsigned char)end[-1]))
        end--;
    const char *start = word_before(line, end);
    return start < end && (start > line || indent) && *start != '-' && past_weight(start) == end;
}

static void restore_separators(char *name)
{
    char *to = strstr(name, FOLDED_SEPARATOR);

    if (!to)
        return;
    for (const char *from = to; *from;) {
        const char *rest = text_after(from, FOLDED_SEPARATOR);
        *to++ = *(rest ? ";" : from);
        from = rest ? rest : from + 1;
    }
    *to = '\0';
}

// Returns the whole part.
static uint64_t read_weight(Stacks *stacks, const char *text, long double *fraction)
{
    if (*text == '-')
        input_fail(stacks->input, "a weight cannot be negative: '%.40s'", text);
    if (!*text_past(text, TEXT_DIGITS))
        return input_number(stacks->input, &text, "a weight");

    long double weight = strtold(text, NULL), whole;
    if (weight > UINT64_MAX)
        input_fail(stacks->input, "%.40s is too large for 64 bits", text);
    *fraction = modfl(weight, &whole);
    stacks->decimals = max_u64(stacks->decimals, decimals_needed(weight));
    return (uint64_t)whole;
}

// Of a frame such as py-spy's "work (app.py:12)".
static Position position_in(Stacks *stacks, char *name, size_t length)
{
    char *opening = name[length - 1] == ')' ? strrchr(name, '(') : NULL;
    char *colon = opening && opening > name && opening[-1] == ' ' ? strrchr(opening, ':') : NULL;
    const char *rest = colon ? colon + 1 : NULL;
    uint64_t line;

    if (!rest || colon == opening + 1 || !text_read_number(&rest, &line) || *rest != ')' ||
        line > UINT32_MAX)
        return (Position){0};
    *colon = '\0';
    const Name *file = profile_name(stacks->profile, opening + 1);
    *colon = ':';
    return (Position){file, (uint32_t)line};
}

// A first frame has nothing to be inlined into, and keeps the mark.
static void push_frame(Stacks *stacks, char *name)
{
    size_t length = strlen(name), mark = strlen(FOLDED_INLINED_MARK);
    bool is_inlined = stacks->frames.count && length > mark && name[length - 1] == ']' &&
                      text_equals(name + length - mark, FOLDED_INLINED_MARK);

    if (is_inlined)
        name[length -= mark] = '\0';
    stacks_push_frame(stacks, (SampledFrame){.name = profile_name(stacks->profile, name),
                                             .position = position_in(stacks, name, length),
                                             .is_inlined = is_inlined});
}

void folded_stacks_read_line(Stacks *stacks, char *line, size_t indent)
{
    char *end = line + (last_word(line) - line);
    long double fraction = 0;

    if (!folded_stacks_is_weight(end) || (end == line && !indent))
        input_fail(stacks->input, "a folded stack needs a space and a count at its end: '%.40s'",
                   line);
    uint64_t weight = read_weight(stacks, end, &fraction);
    while (end > line && isblank((unsigned char)end[-1]))
        end--;
    *end = '\0';
    if (text_after(line, FOLDED_COMMENT_MARK)) {
        line += strlen(FOLDED_COMMENT_MARK) - 1;
        *line = '#';
    }
    for (char *name; (name = strsep(&line, ";"));) {
        restore_separators(name);
        name += strspn(name, " \t");
        if (*name)
            push_frame(stacks, name);
    }

    const Name *event = profile_name(stacks->profile, PLAIN_SAMPLES);
    size_t node = stacks_add(stacks, CALLERS_FIRST, (SampleCount){event, 0, 1, weight});
    if (fraction > 0)
        stacks_add_fraction(stacks, node, fraction);
}
