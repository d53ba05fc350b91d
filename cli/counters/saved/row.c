#include "cli/counters/saved/row.h"

#include <ctype.h>
#include <string.h>

#define MODIFIERS "ukhIGHpPSDWebRX"

enum { LONGEST_QUOTE = 40 };

void row_add_place(SavedRow *row, PlaceKind kind, Span name)
{
    row->place_kind = kind;
    row->place = hash_pair(row->place, (uintptr_t)word_part(name.start, span_length(name)));
}

// Other units, such as memory controllers, have cycles of their own.
static const char *skip_core_pmu(const char *text)
{
    if (!text_starts_with_any(text, TEXTS("cpu", "armv", "apple_", "software")))
        return text;

    const char *end = text_past(text, "abcdefghijklmnopqrstuvwxyz_" TEXT_DIGITS);
    return *end == '/' ? end + 1 : text;
}

// The longest name wins.
static const char *read_name(const char *text, Counter *found)
{
    const char *end = NULL;

    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        for (const char *const *name = counter_traits[counter].names; *name; name++) {
            if ((**name | ' ') != (*text | ' ') || strncasecmp(text, *name, strlen(*name)) != 0 ||
                (end && end > text + strlen(*name)))
                continue;
            end = text + strlen(*name);
            *found = counter;
        }
    }
    return end;
}

static const char *read_modifiers(SavedRow *row, const char *text)
{
    size_t length = strspn(text, MODIFIERS);
    bool has_user = memchr(text, 'u', length), has_kernel = memchr(text, 'k', length);

    if (has_user || has_kernel || memchr(text, 'h', length))
        row->scope = !has_user ? SCOPE_KERNEL : has_kernel ? SCOPE_ALL : SCOPE_USER;
    return text + length;
}

const char *row_read_event(SavedRow *row, const char *text)
{
    const char *name = skip_core_pmu(text);
    const char *end = isalpha((unsigned char)*name) ? read_name(name, &row->counter) : NULL;

    if (!end)
        return NULL;
    bool is_kind_of_core =
        name > text && counter_is_hardware(row->counter) && !text_after(text, "cpu/");
    int pmu_length = (int)min_u64((uint64_t)(name - text) - 1, LONGEST_QUOTE);
    row->pmu = is_kind_of_core ? word_format("%.*s", pmu_length, text) : NULL;
    row->scope = SCOPE_ALL;
    while (*end == ':' && strspn(end + 1, MODIFIERS))
        end = read_modifiers(row, end + 1);
    if (name == text)
        return end;
    if (*end != '/')
        return NULL;
    end = read_modifiers(row, end + 1);
    return *end == ':' && strspn(end + 1, MODIFIERS) ? read_modifiers(row, end + 1) : end;
}

static bool is_text(Span span, const char *text)
{
    return text_after(span.start, text) == span.end;
}

void row_read_value(SavedRow *row, Span text, const char *unit)
{
    bool is_in_milliseconds = text_equals(unit, "msec"), has_decimals;
    int quoted = (int)min_u64(span_length(text), LONGEST_QUOTE);
    const char *name = counter_traits[row->counter].names[0];

    row->running_share = 1;
    row->state = is_text(text, "<not supported>") ? ROW_NOT_SUPPORTED
                 : is_text(text, "<not counted>") ? ROW_NOT_COUNTED
                                                  : ROW_COUNTED;
    if (row->state != ROW_COUNTED)
        return;
    bool is_number = number_read(text, is_in_milliseconds, &row->value, &has_decimals);

    // Old versions give milliseconds no unit, and some new ones give nanoseconds none.
    if (row->counter == COUNTER_TASK_CLOCK)
        row->value *=
            is_in_milliseconds || (!*unit && has_decimals && row->layout != LAYOUT_JSON) ? 1e6 : 1;
    else if (has_decimals && row->layout != LAYOUT_JSON)
        is_number = false;
    if (!is_number)
        row->problem =
            word_format("expected a count of %s, found '%.*s'", name, quoted, text.start);
    else if (row->value > UINT64_MAX)
        row->problem = word_format("%.*s is too large for 64 bits", quoted, text.start);
}
