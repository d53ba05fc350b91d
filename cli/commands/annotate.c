// grindkit annotate [options] FILE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/explain/explain.h"
#include "cli/options.h"
#include "cli/profile/reader.h"
#include "cli/profile/threads.h"
#include "cli/render/text_table.h"
#include "cli/render/views.h"
#include "cli/status.h"

enum { BOTTOM_UP_LEVELS = 4 };

static struct {
    const char *by, *tree, *callers, *callees;
    const char *function, *thread, *depth;
    const char *show, *sort, *threshold;
} settings;

static const Usage usage = {
    "annotate",
    "FILE",
    "Prints the totals of a cachesim or callcount profile, and where they come from.\n"
    "FILE may be - for standard input. COLUMNS is a list with commas of events (Ir,D1mr), of\n"
    "calls, self, inclusive and per-call for a callcount profile, or all.\n"
    "FUNCTION is a name, or a pattern with * and ?.",
    (const Option[]){
        {"--by", "WHAT", &settings.by, "a row for each function, line, edge or thread [function]"},
        {"--tree", "DIRECTION", &settings.tree, "the call paths, top-down or bottom-up"},
        {"--callers", "FUNCTION", &settings.callers, "who calls it, and from which lines"},
        {"--callees", "FUNCTION", &settings.callees, "what it calls, and from which lines"},
        {"--function", "FUNCTION", &settings.function, "only its rows, or the tree from it on"},
        {"--thread", "N", &settings.thread, "only this thread"},
        {"--depth", "N|all", &settings.depth, "how many levels of a tree [all; 4 for bottom-up]"},
        {"--show", "COLUMNS", &settings.show,
         "what to print [Ir,D1mr,DLmr or calls,self,inclusive,per-call]"},
        {"--sort", "COLUMNS", &settings.sort, "the order, largest first [the columns shown]"},
        {"--threshold", "PERCENT", &settings.threshold,
         "hide rows with less in every sort column [0.1; less for one function]"},
        {0},
    },
    .list_options = NULL,
};

typedef struct {
    const char *option, *value; // No value: it names a function.
    const char **setting;
    void (*fill)(Table *table);
    const char *heading;
    ColumnUse use;
    bool needs_calls;
    const char *order; // If the columns shown are not the best one.
} View;

static const View views[] = {
    {"--by", "function", &settings.by, view_functions, "function", FOR_FUNCTIONS, false, NULL},
    {"--by", "line", &settings.by, view_lines, "line", FOR_LINES, false, NULL},
    {"--by", "edge", &settings.by, view_edges, "edge", FOR_EDGES, true, NULL},
    {"--by", "thread", &settings.by, view_threads, "thread", FOR_FUNCTIONS, true, "self"},
    {"--tree", "top-down", &settings.tree, view_top_down, "path", FOR_FUNCTIONS, true, "inclusive"},
    {"--tree", "bottom-up", &settings.tree, view_bottom_up, "path", FOR_FUNCTIONS, true, "self"},
    {"--callers", NULL, &settings.callers, view_callers, "callers", FOR_EDGES, true, NULL},
    {"--callees", NULL, &settings.callees, view_callees, "callees", FOR_EDGES, true, NULL},
};

static const View *chosen_view(void)
{
    if (!!settings.by + !!settings.tree + !!settings.callers + !!settings.callees > 1)
        fail("give only one of --by, --tree, --callers and --callees");
    for (const View *view = views; view < views + COUNT_OF(views); view++)
        if (*view->setting && (!view->value || text_equals(*view->setting, view->value)))
            return view;
    if (settings.by)
        fail("--by must be function, line, edge or thread, not '%s'", settings.by);
    if (settings.tree)
        fail("--tree must be top-down or bottom-up, not '%s'", settings.tree);
    return &views[0];
}

static double parse_threshold(const char *text)
{
    char *end;
    double percent = strtod(text, &end);
    bool is_decimal = end != text && end == text + strspn(text, "0123456789.");

    if (!is_decimal || (*end && !text_equals(end, "%")) || percent > 100)
        fail("--threshold must be a percentage from 0 to 100, not '%s'", text);
    return percent;
}

// A small function would have nothing above a threshold that suits the whole program.
static double usual_threshold(const Profile *profile, const Selection *selection)
{
    double threshold = 0.1, largest = 0;

    if (!selection->by_index)
        return threshold;
    if (!settings.tree)
        return 0;
    ARRAY_FOR_EACH (function, profile->functions)
        if (selection_has(selection, *function))
            largest = MAX(largest, (double)(*function)->figures.inclusive[0]);
    if (largest == 0)
        return 0;
    while (largest < threshold * (double)profile->totals.inclusive[0])
        threshold /= 10;
    return threshold;
}

// A whole bottom-up tree repeats the way down from main under each function.
static size_t chosen_levels(const View *view)
{
    if (!settings.depth)
        return view->fill == view_bottom_up ? BOTTOM_UP_LEVELS : 0;
    return text_equals(settings.depth, "all") ? 0
                                              : options_positive_number("--depth", settings.depth);
}

static Profile read_for(const View *view, const char *path)
{
    uint64_t thread = settings.thread ? options_positive_number("--thread", settings.thread) : 0;

    if (thread && view->use != FOR_FUNCTIONS)
        fail("--thread works with functions and trees: a profile adds up the lines and the edges "
             "of all its threads");

    Profile profile = profile_read(path, view->use == FOR_LINES ? WITH_LINES : WITHOUT_LINES);
    if (view->needs_calls &&
        !(view->use == FOR_EDGES ? profile_has_call_graph(&profile) : profile.has_calls))
        fail("%s: %s=%s needs a profile from callcount", profile.source->text, view->option,
             *view->setting);
    if (thread)
        threads_keep_only(&profile, thread);
    return profile;
}

static void add_columns(ColumnList *list, const ColumnList *more)
{
    ARRAY_FOR_EACH (column, *more)
        columns_add(list, *column);
}

static void print_table(const Profile *profile, const View *view, Filter *filter)
{
    ColumnList offered = columns_offered(profile, view->use);
    ColumnList shown = settings.show ? columns_parse(profile, &offered, "--show", settings.show)
                                     : columns_default(profile, &offered);
    const char *order = settings.sort || settings.show ? settings.sort : view->order;
    ColumnList keys = order ? columns_parse(profile, &offered, "--sort", order) : (ColumnList){0};
    Table table = {.profile = profile, .filter = filter};

    if (!settings.show)
        add_columns(&shown, &keys);
    add_columns(&filter->columns, settings.sort ? &keys : &shown);
    add_columns(&keys, &shown);

    view->fill(&table);
    table_apply_filter(&table);
    table_sort(&table, &keys);
    text_table_write(stdout, &table, &shown, view->heading);

    table_free(&table);
    ARRAY_FREE(filter->columns);
    ARRAY_FREE(keys);
    ARRAY_FREE(shown);
    ARRAY_FREE(offered);
}

// The function table has exact figures of its own.
static void warn_of_folding(const Profile *profile, const View *view)
{
    bool is_folded = false;

    ARRAY_FOR_EACH (path, profile->paths)
        is_folded = is_folded || path->is_folded;
    if (is_folded && (settings.tree || settings.thread || view->fill == view_threads))
        puts("\nPaths were folded, so inclusive costs here can be too low; raise --max-paths in "
             "callcount");
}

int command_annotate(char **arguments)
{
    if (options_parse(&usage, arguments) != 1)
        fail("annotate takes one profile (see grindkit annotate --help)");

    const View *view = chosen_view();
    if (settings.function && !view->value)
        fail("%s names the function already: leave out --function", view->option);

    const char *function = view->value ? settings.function : *view->setting;
    Filter filter = {
        .threshold = settings.threshold ? parse_threshold(settings.threshold) : 0,
        .levels = chosen_levels(view),
    };

    Profile profile = read_for(view, arguments[0]);
    if (function)
        filter.functions =
            selection_of(&profile, view->value ? "--function" : view->option, function);
    if (!settings.threshold)
        filter.threshold = usual_threshold(&profile, &filter.functions);
    print_table(&profile, view, &filter);
    warn_of_folding(&profile, view);
    explain_print(&profile);
    selection_free(&filter.functions);
    profile_free(&profile);
    return STATUS_SUCCESS;
}
