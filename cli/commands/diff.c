// grindkit diff [options] BEFORE AFTER
#include "cli/commands/commands.h"
#include "cli/compare/change_table.h"
#include "cli/compare/comparable.h"
#include "cli/profile/decimals.h"
#include "cli/profile/library_lines.h"
#include "cli/profile/runtime_groups.h"
#include "cli/read/reader.h"
#include "cli/support/options.h"
#include "cli/support/status.h"

static struct {
    const char *by, *function, *filter, *show, *sort, *threshold, *names, *force;
    const char *rates, *rows, *inlined;
    StyleSettings style;
    OwnerRules owners;
} settings;

// The two sources, the rates, a note, the headings, the totals and what is left out.
enum { LINES_BESIDE_ROWS = 10 };

static const Usage usage = {
    "diff",
    "BEFORE AFTER",
    "Prints what changed from one profile to another, largest change first. It reads what "
    "annotate\n"
    "reads; one of the two may be - for standard input. COLUMNS is a list with commas of events\n"
    "(Ir,D1mr), of calls, self and inclusive for profiles with calls, of I1-rate, D1-rate, "
    "LL-rate\n"
    "and branch-rate, or all. Heap profiles are compared by peak, or by live if both were written\n"
    "while the program ran.",
    (const Option[]){
        {"--by", "function|file|object|line|edge", &settings.by, "what a row is [function]"},
        {"--function", "FUNCTION", &settings.function,
         "only its rows: a name, or a pattern with * and ?"},
        {"--filter", "REGEX", &settings.filter,
         "the same, for all functions whose name holds this"},
        {"--show", "COLUMNS", &settings.show,
         "what to print [Ir,D1mr,DLmr or self,inclusive,calls]"},
        {"--rates", NULL, &settings.rates, "print each row's miss rates, before and after"},
        {"--sort", "COLUMNS", &settings.sort,
         "the order, largest change first [the columns shown]"},
        {"--threshold", "PERCENT", &settings.threshold,
         "hide changes of a smaller share of the total [0]"},
        ROWS_OPTION(&settings.rows),
        INLINE_OPTION(&settings.inlined, "own; no in CSV and JSON"),
        ALL_FRAMES_OPTION(&settings.owners),
        NAMES_OPTION(&settings.names),
        {"--force", NULL, &settings.force, "accept different cache geometries"},
        STYLE_OPTIONS(&settings.style),
        {0},
    },
    .list_options = (const ListOption[]){ALLOCATORS_OPTION(&settings.owners), {0}},
    .examples = "# Which functions got cheaper or dearer\n"
                "grindkit diff old.out new.out\n"
                "# The large changes in instructions, for a pull request\n"
                "grindkit diff --show=Ir --threshold=1 --format=markdown old.out new.out",
};

static ProfileDetail detail_for(Grouping grouping)
{
    return grouping == BY_FILE || grouping == BY_LINE ? WITH_PACKED_LINES : WITHOUT_LINES;
}

static Profile read_for(Grouping grouping, InlineMode mode, const char *path)
{
    Profile profile =
        profile_read_by(path, profile_detail_for(detail_for(grouping), mode), &settings.owners);

    if (grouping == BY_EDGE && !profile_has_call_graph(&profile))
        fail("%s: --by=edge needs a profile with calls, such as callcount's", profile.source->text);
    return profile;
}

// Own costs come first: a change shows in the inclusive cost of every caller up to main.
static ColumnList offered_columns(const Lineup *lineup, Grouping grouping)
{
    bool has_inclusive = profile_has_inclusive_costs(&lineup->joint) &&
                         (grouping == BY_FUNCTION || grouping == BY_EDGE);
    ColumnList list = {0};

    for (size_t event = 0; event < lineup->joint.events.count; event++) {
        if (grouping != BY_EDGE)
            columns_add(&list, (Column){COLUMN_SELF, event});
        if (has_inclusive)
            columns_add(&list, (Column){COLUMN_INCLUSIVE, event});
    }
    if (has_inclusive && profile_has_call_graph(&lineup->joint) && lineup_counts_calls(lineup))
        columns_add(&list, (Column){COLUMN_CALLS, 0});
    return list;
}

static ColumnList offered_rates(const Lineup *lineup, Grouping grouping)
{
    ColumnList list = {0};

    for (size_t rate = 0; rate < lineup->joint.rates.count && grouping != BY_EDGE; rate++)
        columns_add(&list, (Column){COLUMN_RATE, rate});
    if (settings.rates && !list.count)
        fail("--rates needs simulated misses in both profiles, and rows other than edges");
    return list;
}

static ColumnList usual_columns(const Lineup *lineup, const ColumnList *offered)
{
    const Profile *joint = &lineup->joint;
    ColumnList list = {0};

    if (profile_is_heap(lineup->profiles[AFTER]))
        return columns_of_heap(
            joint, offered,
            HEAP_EVENTS(lineup_main_heap_event(lineup), HEAP_ALLOCATIONS, HEAP_BYTES));
    ARRAY_FOR_EACH (column, *offered)
        if (column->event == 0 && (column->kind == COLUMN_SELF || profile_has_call_graph(joint)))
            columns_add(&list, *column);
    if (settings.rates) { // They take the room of the others.
        list.count = 1;
    } else if (list.count == 1 && list.items[0].kind == COLUMN_SELF) { // Without calls.
        ARRAY_FREE(list);
        return columns_default(joint, &(ColumnList){0});
    }
    return list;
}

// "all" alone stands for the counts; --rates adds the rest.
static ColumnList parse_columns(const Profile *joint, const ColumnList *counts,
                                const ColumnList *rates, const char *option, const char *names)
{
    ColumnList offered = {0};

    columns_add_all(&offered, counts);
    if (!text_equals(names, "all"))
        columns_add_all(&offered, rates);
    ColumnList chosen = columns_parse(joint, &offered, option, names);
    ARRAY_FREE(offered);
    return chosen;
}

// Those of --sort come first. *KEY_COUNT says how many decide what passes the threshold.
static ColumnList chosen_columns(const Lineup *lineup, Grouping grouping, Style style,
                                 size_t *key_count)
{
    const Profile *joint = &lineup->joint;
    ColumnList offered = offered_columns(lineup, grouping), list = {0};
    ColumnList rates = offered_rates(lineup, grouping);
    ColumnList shown = settings.show
                           ? parse_columns(joint, &offered, &rates, "--show", settings.show)
                           : usual_columns(lineup, &offered);

    if (settings.rates)
        columns_add_all(&shown, &rates);
    if (settings.sort)
        list = parse_columns(joint, &offered, &rates, "--sort", settings.sort);
    *key_count = settings.sort ? list.count : shown.count;
    columns_add_all(&list, &shown);
    if (!settings.show && !style_is_for_people(&style))
        columns_add_all_but_extras(&list, joint, &offered);
    ARRAY_FREE(shown);
    ARRAY_FREE(rates);
    ARRAY_FREE(offered);
    return list;
}

// Labels name the files of a profile's lines.
static void note_lines(Lineup *lineup, const Changes *changes)
{
    ARRAY_FOR_EACH (row, changes->rows) {
        const Subject *subject = &(*row)->subject;
        profile_line(&lineup->joint, lineup->joint.functions.items[subject->function->index],
                     (Position){subject->place, 0});
    }
}

static void charge_callers(Profile *before, Profile *after)
{
    if (after->inline_mode != INLINE_OWN || !before->has_calls || !after->has_calls)
        return;
    library_lines_charge_callers(before);
    library_lines_charge_callers(after);
}

static bool groups_runtime(Grouping grouping, InlineMode mode)
{
    return runtime_groups_are_wanted(settings.owners.all_frames, mode) && !settings.function &&
           !settings.filter && (grouping == BY_FUNCTION || grouping == BY_LINE);
}

int command_diff(char **arguments)
{
    if (options_parse(&usage, arguments) != SIDES)
        fail("diff takes two profiles, the earlier one first (see grindkit diff --help)");
    options_check_inputs(arguments);

    Grouping grouping =
        settings.by ? (Grouping)options_choice("--by", settings.by, grouping_names) : BY_FUNCTION;
    double threshold = options_percentage("--threshold", settings.threshold);
    Style style = style_of(&settings.style);
    bool is_for_people = style_is_for_people(&style),
         is_by_place = grouping == BY_FILE || grouping == BY_OBJECT;
    NameStyle names = name_style_of(settings.names, is_for_people ? NAMES_SHORT : NAMES_FULL);
    InlineMode mode =
        inline_mode_of(settings.inlined, is_by_place ? INLINE_NONE : INLINE_OWN, is_for_people);
    size_t most_rows =
        style_rows(settings.rows,
                   is_for_people && !settings.threshold && !settings.function && !settings.filter,
                   LINES_BESIDE_ROWS);
    Profile before = read_for(grouping, mode, arguments[BEFORE]);
    Profile after = read_for(grouping, mode, arguments[AFTER]);
    Lineup lineup;
    size_t key_count;

    const char *note = comparable_show_inlined(&before, &after, detail_for(grouping),
                                               (InlineRules){mode, .kept = settings.function});
    if (grouping == BY_LINE && !settings.function && !settings.filter)
        charge_callers(&before, &after);
    if (is_for_people && groups_runtime(grouping, mode))
        comparable_group_runtime(&before, &after, ONE_LINE_A_GROUP);
    decimals_align(&before, &after);
    const char *remark = comparable_add_estimates(&before, &after);
    if (remark)
        give_warning("%s", remark);
    lineup_init(&lineup, &before, &after, names, settings.force);
    lineup.joint.inline_mode = mode;
    if (note)
        profile_describe(&lineup.joint, note);
    ColumnList columns = chosen_columns(&lineup, grouping, style, &key_count);
    Selection selection = selection_by_options(&lineup.joint, settings.function, settings.filter);
    Changes changes = {&lineup, grouping, &columns, .selection = &selection};

    changes_collect(&changes);
    changes_rank(&changes, threshold, key_count, most_rows);
    if (grouping == BY_LINE)
        note_lines(&lineup, &changes);
    change_table_write(stdout, &changes, style, names);

    changes_free(&changes);
    selection_free(&selection);
    ARRAY_FREE(columns);
    ARRAY_FREE(settings.owners.allocators);
    lineup_free(&lineup);
    profile_free(&before);
    profile_free(&after);
    return STATUS_SUCCESS;
}
