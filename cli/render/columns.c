#include "cli/render/columns.h"

#include <stdio.h>
#include <string.h>

#include "cli/status.h"

// With counts in the trillions, three columns still leave a third of 100 characters for the name.
enum { DEFAULT_COLUMN_COUNT = 3 };

static const char *const kind_names[] = {"calls", "self", "inclusive", "per-call"};

void columns_add(ColumnList *list, Column column)
{
    ARRAY_FOR_EACH (present, *list)
        if (present->kind == column.kind && present->event == column.event)
            return;
    ARRAY_PUSH(*list, column);
}

ColumnList columns_offered(const Profile *profile, ColumnUse use)
{
    bool has_calls = profile_has_call_graph(profile) && use != FOR_LINES;
    ColumnList list = {0};

    if (has_calls)
        columns_add(&list, (Column){COLUMN_CALLS, 0});
    for (size_t event = 0; event < profile->events.count; event++) {
        if (use != FOR_EDGES)
            columns_add(&list, (Column){COLUMN_SELF, event});
        if (has_calls) {
            columns_add(&list, (Column){COLUMN_INCLUSIVE, event});
            columns_add(&list, (Column){COLUMN_PER_CALL, event});
        }
    }
    return list;
}

ColumnList columns_default(const Profile *profile, const ColumnList *offered)
{
    static const char *const preferred[] = {"Ir", "D1mr", "DLmr", "Bcm", "Bim"};
    ColumnList list = {0};

    if (offered->items[0].kind == COLUMN_CALLS) {
        ARRAY_FOR_EACH (column, *offered)
            if (column->event == 0)
                columns_add(&list, *column);
        return list;
    }
    for (size_t i = 0; i < COUNT_OF(preferred); i++)
        ARRAY_FOR_EACH (column, *offered)
            if (text_equals(profile->events.items[column->event]->text, preferred[i]))
                columns_add(&list, *column);
    if (!list.count)
        ARRAY_FOR_EACH (column, *offered)
            columns_add(&list, *column);
    list.count = min_u64(list.count, DEFAULT_COLUMN_COUNT);
    return list;
}

char *column_name(const Profile *profile, Column column)
{
    const char *event = profile->events.items[column.event]->text;

    if (column.kind == COLUMN_CALLS)
        return text_join(kind_names[column.kind], NULL);
    if (!profile_has_call_graph(profile))
        return text_join(event, NULL);
    return text_join(kind_names[column.kind], ":", event, NULL);
}

// An event alone means its self cost, and a kind alone means that of the first event.
static bool answers_to(const Profile *profile, Column column, const char *name)
{
    const char *event = profile->events.items[column.event]->text;
    const char *rest = text_after(name, kind_names[column.kind]);

    if (column.kind == COLUMN_SELF && text_equals(name, event))
        return true;
    if (rest && *rest == ':' && column.kind != COLUMN_CALLS)
        return text_equals(rest + 1, event);
    return rest && !*rest && column.event == 0;
}

static char *joined_names(const Profile *profile, const ColumnList *list)
{
    char *names = text_join("", NULL);

    ARRAY_FOR_EACH (column, *list) {
        char *name = column_name(profile, *column);
        char *longer = text_join(names, " ", name, NULL);
        host_free(name);
        host_free(names);
        names = longer;
    }
    return names;
}

ColumnList columns_parse(const Profile *profile, const ColumnList *offered, const char *option,
                         const char *names)
{
    ColumnList chosen = {0};
    char *copy = text_join(names, NULL);

    for (char *rest = copy; rest;) {
        const char *name = strsep(&rest, ",");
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
    host_free(copy);
    return chosen;
}

uint64_t column_count(Column column, const Figures *figures)
{
    if (column.kind == COLUMN_CALLS)
        return figures->calls;
    return (column.kind == COLUMN_SELF ? figures->self : figures->inclusive)[column.event];
}

int column_compare(Column column, const Figures *a, const Figures *b)
{
    if (column.kind != COLUMN_PER_CALL)
        return compare_u64(column_count(column, a), column_count(column, b));
    if (!a->calls || !b->calls)
        return compare_u64(a->calls != 0, b->calls != 0);

    unsigned __int128 first = (unsigned __int128)column_count(column, a) * b->calls;
    unsigned __int128 second = (unsigned __int128)column_count(column, b) * a->calls;
    return (first > second) - (first < second);
}

NumberText column_text(Column column, const Figures *figures)
{
    uint64_t count = column_count(column, figures);

    if (column.kind != COLUMN_PER_CALL)
        return text_grouped(count);
    if (!figures->calls)
        return (NumberText){"-"};

    unsigned __int128 tenths =
        ((unsigned __int128)count * 10 + figures->calls / 2) / figures->calls;
    NumberText number = text_grouped((uint64_t)(tenths / 10));
    size_t length = strlen(number.text);
    snprintf(number.text + length, sizeof number.text - length, ".%u", (unsigned)(tenths % 10));
    return number;
}
