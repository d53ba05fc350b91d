// A line of perf stat -j. A JSON library would refuse it: perf prints numbers with the locale's
// decimal comma, and does not escape the names of threads.
#include <string.h>

#include "base/text.h"
#include "cli/counters/saved/row.h"

// KEY has its quotation marks. The value loses them. Its start is NULL if there is no such member.
static Span member(const char *line, const char *key)
{
    for (const char *next = line; (next = strstr(next, key));) {
        next += strlen(key);
        next += strspn(next, " \t");
        if (*next != ':')
            continue;
        next += 1 + strspn(next + 1, " \t");
        if (*next == '"')
            return (Span){next + 1, strchrnul(next + 1, '"')};

        Span value = {next, next + strcspn(next, " \t\"}")};
        value.end -= value.end > next && value.end[-1] == ',';
        return value;
    }
    return (Span){NULL, NULL};
}

static bool read_real(const char *line, const char *key, double divisor, double *result)
{
    Span text = member(line, key);
    long double value;
    bool had_decimals;

    if (!text.start || !number_read(text, true, &value, &had_decimals))
        return false;
    *result = (double)value / divisor;
    return true;
}

static void read_place(SavedRow *row, const char *line)
{
    static const char *const keys[] = {"\"thread\"", "\"cpu\"",     "\"core\"",
                                       "\"cache\"",  "\"cluster\"", "\"die\"",
                                       "\"socket\"", "\"node\"",    "\"cgroup\""};

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Span name = member(line, keys[i]);
        if (span_length(name))
            row_add_place(row, i ? PLACE_PROCESSORS : PLACE_THREAD, name);
    }
}

bool row_from_json(SavedRow *row, const char *line)
{
    Span event = member(line, "\"event\""), value = member(line, "\"counter-value\"");
    Span unit = member(line, "\"unit\"");

    *row = (SavedRow){LAYOUT_JSON, .is_whole = true};
    if (!event.start || !value.start || row_read_event(row, event.start) != event.end)
        return false;
    row_read_value(row, value, unit.start && text_after(unit.start, "msec") ? "msec" : "");
    read_place(row, line);
    read_real(line, "\"interval\"", 1, &row->time);
    read_real(line, "\"pcnt-running\"", 100, &row->running_share);
    row->has_spread = read_real(line, "\"variance\"", 100, &row->spread);
    return true;
}
