#include "cli/render/column_choice.h"

#include "cli/support/status.h"

// Takes over MORE.
static void append(ColumnList *list, ColumnList more)
{
    columns_add_all(list, &more);
    ARRAY_FREE(more);
}

static void add_rates(ColumnList *list, const Profile *profile, ColumnUse use)
{
    if (!profile->rates.count)
        fail("%s: --rates needs simulated misses: run with --cache-sim=yes or --branch-sim=yes",
             profile->source->text);
    if (profile->cycles_event)
        columns_add(list, (Column){use == FOR_EDGES ? COLUMN_INCLUSIVE : COLUMN_SELF,
                                   profile->cycles_event});
    for (size_t rate = 0; rate < profile->rates.count && use != FOR_EDGES; rate++)
        columns_add(list, (Column){COLUMN_RATE, rate});
}

// The misses that are likeliest to explain a difference between samples and instructions.
static void add_simulated(ColumnList *list, const Profile *profile)
{
    size_t instructions = profile_find_event(profile, "Ir");
    size_t misses = profile_find_event(profile, "D1mr");

    columns_add(list, (Column){COLUMN_SELF, instructions == NO_EVENT ? 0 : instructions});
    if (misses != NO_EVENT)
        columns_add(list, (Column){COLUMN_SELF, misses});
}

static ColumnList leading_columns(const Profile *profile, const ColumnSettings *settings,
                                  const ColumnList *offered, ColumnUse use)
{
    ColumnList list = {0};

    if (profile->sampled_event)
        columns_add(&list, (Column){COLUMN_SELF, profile->sampled_event});
    if (settings->show)
        append(&list, columns_parse(profile, offered, "--show", settings->show));
    else if (profile->sampled_event)
        add_simulated(&list, profile);
    else if (!settings->rates || use == FOR_EDGES)
        append(&list, columns_default(profile, offered));
    if (settings->rates)
        add_rates(&list, profile, use);
    return list;
}

ColumnChoice column_choice_of(const Profile *profile, const ColumnSettings *settings, ColumnUse use,
                              const char *order)
{
    ColumnList offered = columns_offered(profile, use);
    ColumnChoice choice = {.shown = leading_columns(profile, settings, &offered, use)};

    order = settings->sort || settings->show ? settings->sort : order;
    if (order)
        choice.keys = columns_parse(profile, &offered, "--sort", order);
    if (!settings->show)
        columns_add_all(&choice.shown, &choice.keys);
    columns_add_all(&choice.weighed, settings->sort ? &choice.keys : &choice.shown);
    // The most frequent call is seldom the answer.
    if (!order && !settings->show && !settings->is_for_programs &&
        choice.shown.items[0].kind == COLUMN_CALLS)
        columns_add(&choice.keys, choice.shown.items[1]);
    columns_add_all(&choice.keys, &choice.shown);
    if (settings->is_for_programs && !settings->show) {
        choice.shown.count = 0;
        columns_add_all_but_extras(&choice.shown, profile, &offered);
        columns_add_all(&choice.shown, &choice.keys);
    }
    ARRAY_FREE(offered);
    return choice;
}

ColumnChoice column_choice_for_source(const Profile *profile, const ColumnList *above)
{
    ColumnChoice choice = {0};

    ARRAY_FOR_EACH (column, *above) {
        if (column->kind == COLUMN_RATE)
            columns_add(&choice.shown, *column);
        else if (!column_is_sampled(profile, *column))
            columns_add(&choice.shown, (Column){COLUMN_SELF, column->event});
    }
    if (!choice.shown.count)
        columns_add(&choice.shown, (Column){COLUMN_SELF, 0});
    columns_add_all(&choice.keys, &choice.shown);
    return choice;
}

void column_choice_free(ColumnChoice *choice)
{
    ARRAY_FREE(choice->shown);
    ARRAY_FREE(choice->keys);
    ARRAY_FREE(choice->weighed);
}
