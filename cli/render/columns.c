#include "cli/render/columns.h"

#include <string.h>

#include "base/text.h"
#include "cli/status.h"

// With counts in the trillions, three columns still leave a third of 100 characters for the name.
enum { DEFAULT_COLUMN_COUNT = 3 };

void columns_add(ColumnList *list, Column column)
{
    ARRAY_FOR_EACH (present, *list)
        if (present->kind == column.kind && present->event == column.event)
            return;
    ARRAY_PUSH(*list, column);
}

ColumnList columns_offered(const Profile *profile, bool for_edges)
{
    ColumnList list = {0};

    if (profile->has_calls)
        columns_add(&list, (Column){COLUMN_CALLS, 0});
    for (size_t event = 0; event < profile->events.count; event++) {
        if (!for_edges)
            columns_add(&list, (Column){COLUMN_SELF, event});
        if (profile->has_calls)
            columns_add(&list, (Column){COLUMN_INCLUSIVE, event});
    }
    return list;
}

ColumnList columns_default(const Profile *profile, const ColumnList *offered)
{
    static const char *const preferred[] = {"Ir", "D1mr", "DLmr", "Bcm", "Bim"};
    ColumnList list = {0};

    for (size_t i = 0; i < COUNT_OF(preferred) && !profile->has_calls; i++)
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
        return text_join("calls", NULL);
    if (column.kind == COLUMN_INCLUSIVE)
        return text_join("inclusive:", event, NULL);
    return text_join(profile->has_calls ? "self:" : "", event, NULL);
}

// An event alone means its self cost, and a kind alone means that of the first event.
static bool answers_to(const Profile *profile, Column column, const char *name)
{
    static const char *const kinds[] = {"calls", "self", "inclusive"};
    const char *event = profile->events.items[column.event]->text;
    const char *rest = text_after(name, kinds[column.kind]);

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

uint64_t column_value(Column column, const Figures *figures)
{
    if (column.kind == COLUMN_CALLS)
        return figures->calls;
    return (column.kind == COLUMN_SELF ? figures->self : figures->inclusive)[column.event];
}
