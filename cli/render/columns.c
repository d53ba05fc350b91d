#include "cli/render/columns.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/profile/decimals.h"
#include "cli/profile/estimates.h"
#include "cli/profile/extra_events.h"
#include "cli/profile/times.h"
#include "cli/support/options.h"
#include "cli/support/status.h"

// With counts in the trillions, three columns still leave a third of 100 characters for the name.
enum { DEFAULT_COLUMN_COUNT = 3 };

static const char *const kind_names[] = {"calls", "self", "inclusive", "per-call"};

size_t columns_find(const ColumnList *list, Column column)
{
    size_t index = 0;

    while (index < list->count &&
           (list->items[index].kind != column.kind || list->items[index].event != column.event))
        index++;
    return index;
}

void columns_add(ColumnList *list, Column column)
{
    if (columns_find(list, column) == list->count)
        ARRAY_PUSH(*list, column);
}

void columns_add_all(ColumnList *list, const ColumnList *more)
{
    ARRAY_FOR_EACH (column, *more)
        columns_add(list, *column);
}

void columns_add_all_but_extras(ColumnList *list, const Profile *profile, const ColumnList *more)
{
    ARRAY_FOR_EACH (column, *more)
        if (column->kind == COLUMN_RATE || !extra_events_include(profile, column->event))
            columns_add(list, *column);
}

bool column_is_sampled(const Profile *profile, Column column)
{
    return column.kind == COLUMN_SELF && column.event && column.event == profile->sampled_event;
}

bool column_has_share(Column column)
{
    return column.kind != COLUMN_PER_CALL && column.kind != COLUMN_RATE;
}

ColumnList columns_offered(const Profile *profile, ColumnUse use)
{
    bool has_graph = profile_has_inclusive_costs(profile) && use != FOR_LINES;
    bool counts_calls = has_graph && use != FOR_LINES_WITH_CALLS &&
                        profile_has_call_graph(profile) && !profile_has_stacks(profile);
    ColumnList list = {0};

    if (counts_calls)
        columns_add(&list, (Column){COLUMN_CALLS, 0});
    for (size_t event = 0; event < profile->events.count; event++) {
        Column self = {COLUMN_SELF, event};
        if (use != FOR_EDGES)
            columns_add(&list, self);
        if (has_graph && !column_is_sampled(profile, self))
            columns_add(&list, (Column){COLUMN_INCLUSIVE, event});
        if (counts_calls && !column_is_sampled(profile, self))
            columns_add(&list, (Column){COLUMN_PER_CALL, event});
    }
    for (size_t rate = 0; rate < profile->rates.count && use != FOR_EDGES; rate++)
        columns_add(&list, (Column){COLUMN_RATE, rate});
    return list;
}

static bool is_offered(const ColumnList *offered, ColumnKind kind)
{
    ARRAY_FOR_EACH (column, *offered)
        if (column->kind == kind)
            return true;
    return false;
}

static ColumnList usual_self_costs(const Profile *profile)
{
    static const char *const preferred[] = {"Ir", "D1mr", "DLmr", "Bcm", "Bim"};
    ColumnList list = {0};

    for (size_t i = 0; i < COUNT_OF(preferred); i++)
        if (profile_find_event(profile, preferred[i]) != NO_EVENT)
            columns_add(&list, (Column){COLUMN_SELF, profile_find_event(profile, preferred[i])});
    if (!list.count)
        for (size_t event = 0; event < profile->events.count; event++)
            columns_add(&list, (Column){COLUMN_SELF, event});
    list.count = min_u64(list.count, DEFAULT_COLUMN_COUNT);
    return list;
}

ColumnList columns_of_heap(const Profile *profile, const ColumnList *offered,
                           const HeapEvent *events)
{
    ColumnKind kind = is_offered(offered, COLUMN_SELF) ? COLUMN_SELF : COLUMN_INCLUSIVE;
    ColumnList list = {0};

    for (; *events != HEAP_EVENT_COUNT && list.count < DEFAULT_COLUMN_COUNT; events++) {
        size_t event = profile_heap_event(profile, *events);
        if (event == NO_EVENT)
            continue;
        columns_add(&list, (Column){kind, event});
        if (list.count == 1 && is_offered(offered, COLUMN_INCLUSIVE))
            columns_add(&list, (Column){COLUMN_INCLUSIVE, event});
    }
    if (!list.count)
        columns_add(&list, (Column){kind, 0});
    return list;
}

// callcount is about calls, and Callgrind about costs.
ColumnList columns_default(const Profile *profile, const ColumnList *offered)
{
    bool has_graph = is_offered(offered, COLUMN_INCLUSIVE);
    ColumnList list = {0};

    if (profile_is_heap(profile))
        return columns_of_heap(profile, offered,
                               profile->is_running
                                   ? HEAP_EVENTS(HEAP_PEAK, HEAP_LIVE, HEAP_ALLOCATIONS)
                                   : HEAP_EVENTS(HEAP_PEAK, HEAP_ALLOCATIONS, HEAP_BYTES));
    if (has_graph && (profile->has_calls || !is_offered(offered, COLUMN_SELF))) {
        ARRAY_FOR_EACH (column, *offered)
            if (column->event == 0 && column->kind != COLUMN_RATE)
                columns_add(&list, *column);
        return list;
    }
    list = usual_self_costs(profile);
    if (has_graph)
        columns_add(&list, (Column){COLUMN_INCLUSIVE, list.items[0].event});
    if (is_offered(offered, COLUMN_CALLS))
        columns_add(&list, (Column){COLUMN_CALLS, 0});
    return list;
}

const char *column_name(const Profile *profile, Column column)
{
    if (column.kind == COLUMN_RATE)
        return word(profile->rates.items[column.event].name);
    if (column.kind == COLUMN_CALLS)
        return word(kind_names[column.kind]);

    const char *event = profile->events.items[column.event]->text;
    if ((column.kind == COLUMN_SELF && !profile_has_call_graph(profile)) ||
        column_is_sampled(profile, column))
        return word(event);
    return word_format("%s:%s", kind_names[column.kind], event);
}

// An event alone means its self cost, and a kind alone means that of the first event.
static bool answers_to(const Profile *profile, Column column, const char *name)
{
    if (column.kind == COLUMN_RATE)
        return text_equals(name, profile->rates.items[column.event].name);

    const char *event = profile->events.items[column.event]->text;
    const char *rest = text_after(name, kind_names[column.kind]);
    if (column.kind == COLUMN_SELF && text_equals(name, event))
        return true;
    if (rest && *rest == ':' && column.kind != COLUMN_CALLS)
        return text_equals(rest + 1, event);
    return rest && !*rest && column.event == 0;
}

static const char *joined_names(const Profile *profile, const ColumnList *list)
{
    const char *names = "";

    ARRAY_FOR_EACH (column, *list)
        names = word_format("%s %s", names, column_name(profile, *column));
    return names;
}

ColumnList columns_parse(const Profile *profile, const ColumnList *offered, const char *option,
                         const char *names)
{
    ColumnList chosen = {0};

    while (names) {
        const char *name = options_next_item(&names);
        bool is_known = false;
        ARRAY_FOR_EACH (column, *offered) {
            if (text_equals(name, "all") || answers_to(profile, *column, name)) {
                columns_add(&chosen, *column);
                is_known = true;
            }
        }
        if (!is_known)
            fail("%s: there is no column '%s' here; choose from:%s", option, name,
                 joined_names(profile, offered));
    }
    return chosen;
}

uint64_t column_count(Column column, const Figures *figures)
{
    if (column.kind == COLUMN_CALLS)
        return figures->calls;
    return (column.kind == COLUMN_SELF ? figures->self : figures->inclusive)[column.event];
}

static double percent_of(const Profile *profile, Column column, const Figures *figures)
{
    return estimates_percent(&profile->rates.items[column.event], figures->self);
}

static double weight_of(const Profile *profile, Column column, const Figures *figures)
{
    if (column.kind == COLUMN_RATE)
        return (double)profile_sum_events(figures->self, profile->rates.items[column.event].misses);
    return (double)column_count(column, figures);
}

double column_share(const Profile *profile, Column column, const Figures *figures)
{
    double total = weight_of(profile, column, &profile->totals);

    return total > 0 ? weight_of(profile, column, figures) * 100 / total : 0;
}

int column_compare(const Profile *profile, Column column, const Figures *a, const Figures *b)
{
    if (column.kind == COLUMN_RATE) { // With no access, it is less than any.
        double of_a = fmax(percent_of(profile, column, a), -1);
        double of_b = fmax(percent_of(profile, column, b), -1);
        return (of_a > of_b) - (of_a < of_b);
    }
    if (column.kind != COLUMN_PER_CALL)
        return compare_u64(column_count(column, a), column_count(column, b));
    if (!a->calls || !b->calls)
        return compare_u64(a->calls != 0, b->calls != 0);

    unsigned __int128 first = (unsigned __int128)column_count(column, a) * b->calls;
    unsigned __int128 second = (unsigned __int128)column_count(column, b) * a->calls;
    return (first > second) - (first < second);
}

unsigned column_decimals(const Profile *profile, Column column)
{
    if (column_is_sampled(profile, column))
        return profile->sampled_decimals;
    return column.kind == COLUMN_CALLS ? 0 : profile->decimals;
}

bool column_is_time(const Profile *profile, Column column)
{
    return column.kind != COLUMN_CALLS && column.kind != COLUMN_RATE &&
           times_are_counted_by(profile->events.items[column.event]->text);
}

NumberText column_amount(const Profile *profile, Column column, uint64_t count)
{
    return column_is_time(profile, column)
               ? cost_text(profile, column.event, count)
               : decimals_grouped(count, column_decimals(profile, column));
}

NumberText column_text(const Profile *profile, Column column, const Figures *figures)
{
    uint64_t count = column_count(column, figures);
    unsigned decimals = column_decimals(profile, column);

    if (column.kind != COLUMN_PER_CALL)
        return column_amount(profile, column, count);
    if (!figures->calls)
        return (NumberText){"-"};

    unsigned __int128 tenths =
        ((unsigned __int128)count * 10 + figures->calls / 2) / figures->calls;
    NumberText number = decimals_grouped((uint64_t)(tenths / 10), decimals);
    size_t length = strlen(number.text);
    snprintf(number.text + length, sizeof number.text - length, "%s%u", decimals ? "" : ".",
             (unsigned)(tenths % 10));
    return number;
}

NumberText column_rate_text(double percent)
{
    NumberText number = {"-"};

    if (!isnan(percent))
        snprintf(number.text, sizeof number.text, "%.2f%%", percent);
    return number;
}

NumberText column_shown(const Profile *profile, Column column, const Figures *figures)
{
    if (column.kind != COLUMN_RATE)
        return column_text(profile, column, figures);
    return column_rate_text(percent_of(profile, column, figures));
}
