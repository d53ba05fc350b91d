// grindkit annotate [options] FILE
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

#include "base/text.h"
#include "cli/assembly/assembly.h"
#include "cli/commands/commands.h"
#include "cli/compare/comparable.h"
#include "cli/profile/estimates.h"
#include "cli/profile/library_lines.h"
#include "cli/profile/runtime_groups.h"
#include "cli/profile/sampled_shares.h"
#include "cli/profile/sole_calls.h"
#include "cli/profile/threads.h"
#include "cli/read/reader.h"
#include "cli/render/column_choice.h"
#include "cli/render/document.h"
#include "cli/render/explain.h"
#include "cli/render/listing.h"
#include "cli/render/views.h"
#include "cli/support/options.h"
#include "cli/support/status.h"

enum { USUAL_CONTEXT = 3 };

static struct {
    const char *by, *tree, *callers, *callees;
    const char *function, *filter, *thread, *depth, *threshold, *rows;
    const char *source, *context, *perf, *names, *inlined;
    const char *assembly, *binary, *syntax;
    ColumnSettings columns;
    StyleSettings style;
    SourceFiles files;
    OwnerRules owners;
} settings;

static const Usage usage = {
    "annotate",
    "FILE",
    "Prints the totals of a profile, and where they come from. FILE is from cachesim, callcount,\n"
    "heap, memcheck-lite, Cachegrind, Callgrind, Massif or perf, or has folded stacks. It may be\n"
    "gzipped, or - for standard input.\n"
    "COLUMNS is a list with commas of events (Ir,D1mr,TLBm), of calls, self, inclusive and "
    "per-call,\n"
    "of est-cycles, I1-rate, D1-rate, LL-rate and branch-rate, or all. The events of a heap "
    "profile\n"
    "are peak, allocations, bytes, temporary, leaked, copied and live.\n"
    "FUNCTION is a name, or a pattern with * and ?.",
    (const Option[]){
        {"--by", "object|file|function|line|edge|thread", &settings.by, "what a row is [function]"},
        {"--tree", "top-down|bottom-up", &settings.tree, "the call paths"},
        {"--callers", "FUNCTION", &settings.callers, "who calls it, and from which lines"},
        {"--callees", "FUNCTION", &settings.callees, "what it calls, and from which lines"},
        {"--source", NULL, &settings.source, "also the source of the functions shown, with costs"},
        {"--context", "N|all", &settings.context, "source lines around those with costs [3]"},
        {"--assembly", NULL, &settings.assembly,
         "the instructions of --function, or of the costliest, with costs"},
        {"--binary", "FILE", &settings.binary, "where their program or library is now"},
        {"--syntax", "att|intel", &settings.syntax, "of x86 instructions [att]"},
        {"--perf", "FILE", &settings.perf,
         "each function's share of these samples, beside its counts"},
        {"--function", "FUNCTION", &settings.function, "only its rows, or the tree from it on"},
        {"--filter", "REGEX", &settings.filter,
         "the same, for all functions whose name holds this"},
        {"--thread", "N|NAME", &settings.thread, "only this thread, or all of this name"},
        {"--depth", "N|all", &settings.depth,
         "how many levels [all; 4 for bottom-up; 1 for files and objects]"},
        {"--show", "COLUMNS", &settings.columns.show,
         "what to print [Ir,D1mr,DLmr or calls,self,inclusive,per-call]"},
        {"--rates", NULL, &settings.columns.rates, "print estimated cycles and miss rates"},
        {"--sort", "COLUMNS", &settings.columns.sort,
         "the order, largest first [self, then the columns shown]"},
        {"--threshold", "PERCENT", &settings.threshold,
         "hide rows with less in every sort column [0.1; 0 in CSV and JSON]"},
        ROWS_OPTION(&settings.rows),
        INLINE_OPTION(&settings.inlined, "own; no in CSV and JSON"),
        ALL_FRAMES_OPTION(&settings.owners),
        NAMES_OPTION(&settings.names),
        STYLE_OPTIONS(&settings.style),
        {0},
    },
    .list_options = (const ListOption[]){SOURCE_OPTIONS(&settings.files),
                                         ALLOCATORS_OPTION(&settings.owners),
                                         {0}},
    .examples = "# The functions that miss most in D1, with their source lines\n"
                "grindkit annotate --sort=D1mr --source cachesim.out.4242\n"
                "# Who calls malloc, and from where\n"
                "grindkit annotate --callers=malloc callcount.out.4242\n"
                "# Every source line, for a spreadsheet\n"
                "grindkit annotate --by=line --format=csv cachesim.out.4242 > lines.csv",
};

typedef enum { NEEDS_FUNCTIONS, NEEDS_LINES, NEEDS_CALL_SITES, NEEDS_PATHS } Need;

typedef struct {
    const char *option, *value; // No value: it names a function.
    const char **setting;
    void (*fill)(Table *table);
    const char *heading;
    ColumnUse use;
    Need need;
    unsigned fields;
    const char *order; // If the columns shown are not the best one.
    size_t levels;     // If not all. A whole bottom-up tree repeats the way down from main.
} View;

enum { FIELDS_OF_TREE = FIELD_DEPTH | FIELDS_OF_FUNCTION };

static const View views[] = {
    {"--by", "function", &settings.by, view_functions, "function", FOR_FUNCTIONS, NEEDS_FUNCTIONS,
     .fields = FIELDS_OF_FUNCTION},
    {"--by", "file", &settings.by, view_files, "file", FOR_LINES, NEEDS_LINES,
     FIELD_DEPTH | FIELD_FUNCTION | FIELD_FILE, .levels = 1},
    {"--by", "object", &settings.by, view_objects, "object", FOR_LINES, NEEDS_FUNCTIONS,
     FIELD_DEPTH | FIELD_FUNCTION | FIELD_OBJECT, .levels = 1},
    {"--by", "line", &settings.by, view_lines, "line", FOR_LINES, NEEDS_LINES,
     .fields = FIELDS_OF_FUNCTION | FIELD_LINE},
    {"--by", "edge", &settings.by, view_edges, "edge", FOR_EDGES, NEEDS_CALL_SITES,
     .fields = FIELD_CALLER | FIELDS_OF_FUNCTION},
    {"--by", "thread", &settings.by, view_threads, "thread", FOR_FUNCTIONS, NEEDS_PATHS,
     FIELDS_OF_TREE | FIELD_THREAD, .order = "self"},
    {"--tree", "top-down", &settings.tree, view_top_down, "path", FOR_FUNCTIONS, NEEDS_PATHS,
     FIELDS_OF_TREE, .order = "inclusive"},
    {"--tree", "bottom-up", &settings.tree, view_bottom_up, "path", FOR_FUNCTIONS, NEEDS_PATHS,
     FIELDS_OF_TREE, "self", .levels = 4},
    {"--callers", NULL, &settings.callers, view_callers, "callers", FOR_EDGES, NEEDS_CALL_SITES,
     .fields = FIELDS_OF_TREE | FIELD_CALL_SITE},
    {"--callees", NULL, &settings.callees, view_callees, "callees", FOR_EDGES, NEEDS_CALL_SITES,
     .fields = FIELDS_OF_TREE | FIELD_CALL_SITE},
};

static const View *chosen_view(void)
{
    if (!!settings.by + !!settings.tree + !!settings.callers + !!settings.callees > 1)
        fail("give only one of --by, --tree, --callers and --callees");
    for (const View *view = views; view < views + COUNT_OF(views); view++)
        if (*view->setting && (!view->value || text_equals(*view->setting, view->value)))
            return view;
    if (settings.by)
        fail("--by must be object, file, function, line, edge or thread, not '%s'", settings.by);
    if (settings.tree)
        fail("--tree must be top-down or bottom-up, not '%s'", settings.tree);
    return &views[0];
}

// Saying where the source is asks for it.
static bool wants_source(void)
{
    return settings.source || settings.context || settings.files.folders.count ||
           settings.files.path_maps.count;
}

static void check_combination(const View *view, const char *path)
{
    if ((settings.function || settings.filter) && !view->value)
        fail("%s names the function already: leave out %s", view->option,
             settings.function ? "--function" : "--filter");
    if (settings.thread && (view->use != FOR_FUNCTIONS || wants_source()))
        fail("--thread works with functions and trees: a profile adds up the lines and the edges "
             "of all its threads");
    if (wants_source() && view->fill != view_functions && view->fill != view_lines)
        fail("the source goes with --by=function or --by=line, not with %s=%s", view->option,
             *view->setting);
    if (settings.perf && (view->fill != view_functions || settings.thread))
        fail("--perf goes with the table of all threads' functions; annotate the samples alone for "
             "other views");
    if (settings.perf && text_equals(settings.perf, "-") && text_equals(path, "-"))
        fail("only one of the profile and --perf can be standard input");
    source_files_check_options(&settings.files);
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

static uint32_t chosen_context(void)
{
    const char *rest = settings.context;
    uint64_t lines = rest ? UINT32_MAX : USUAL_CONTEXT;

    if (rest && !text_equals(rest, "all") && (!text_read_number(&rest, &lines) || *rest))
        fail("--context must be a whole number or all, not '%s'", settings.context);
    return (uint32_t)min_u64(lines, UINT32_MAX);
}

static void require_what_view_needs(const Profile *profile, const View *view)
{
    const char *lack = NULL;

    if (view->need == NEEDS_CALL_SITES && !profile_has_inclusive_costs(profile))
        lack = ", Callgrind or perf";
    if (view->need == NEEDS_PATHS && !profile->has_calls && !profile->has_inlined_frames)
        lack = profile->has_call_graph_only
                   ? " or perf: Callgrind records no call paths (try --callers or --callees)"
                   : " or perf";
    if (lack)
        fail("%s: %s=%s needs a profile from callcount%s", profile->source->text, view->option,
             *view->setting, lack);
    if (view->need >= NEEDS_CALL_SITES && !profile_has_call_graph(profile))
        give_warning("%s: cachesim records no calls, so this shows only what was inlined; "
                     "callcount --cache-sim=yes records both",
                     profile->source->text);
    if (view->fill == view_objects && !profile_has_call_graph(profile) &&
        profile->functions.count && !profile_knows(profile->functions.items[0]->object))
        give_warning("%s: Cachegrind's format names no objects; callcount --cache-sim=yes does",
                     profile->source->text);
}

static bool names_functions(void)
{
    return settings.function || settings.filter || settings.callers || settings.callees;
}

static bool chooses_rows(void)
{
    return settings.threshold || settings.depth || names_functions();
}

// CSV and JSON keep to their columns unless they ask for more.
static bool adds_calls_to_lines(const View *view)
{
    const char *show = settings.columns.show, *sort = settings.columns.sort;
    bool asks = (show && strstr(show, "inclusive")) || (sort && strstr(sort, "inclusive"));
    bool shows_all = !settings.columns.is_for_programs && (!show || text_equals(show, "all"));

    return view->fill == view_lines && (asks || shows_all);
}

// Whether its rows say where the code is, wherever that was inlined.
static bool is_by_place(const View *view)
{
    return view->fill == view_files || view->fill == view_objects;
}

static InlineRules chosen_inline_rules(const View *view)
{
    const char *subject = view->value ? settings.function : *view->setting;

    return (InlineRules){inline_mode_of(settings.inlined,
                                        is_by_place(view) ? INLINE_NONE : INLINE_OWN,
                                        !settings.columns.is_for_programs),
                         .kept = subject};
}

// A function that the user names is shown as it is. Edges and threads add up to all calls, which
// groups do not count.
static bool groups_runtime(const View *view, InlineMode mode)
{
    return !settings.columns.is_for_programs &&
           runtime_groups_are_wanted(settings.owners.all_frames, mode) && !is_by_place(view) &&
           view->use != FOR_EDGES && view->fill != view_threads && !names_functions();
}

static ProfileDetail detail_for(const View *view, InlineMode mode)
{
    if (wants_source() || adds_calls_to_lines(view) ||
        (view->fill == view_lines && mode == INLINE_OWN))
        return WITH_PACKED_LINES;
    return (view->need == NEEDS_LINES ? WITH_PACKED_LINES : WITHOUT_LINES) |
           (view->need == NEEDS_CALL_SITES ? 0 : WITHOUT_CALL_SITES);
}

static void add_samples(Profile *profile, ProfileDetail detail, InlineRules inlined)
{
    Profile samples =
        profile_read(settings.perf, profile_detail_for(WITHOUT_CALL_SITES, inlined.mode));
    const char *note = comparable_show_inlined(profile, &samples, detail, inlined);

    // With counted paths, the allocator would not be the one group that it is among samples.
    if (groups_runtime(&views[0], inlined.mode) && !profile->has_calls) {
        runtime_groups_form(profile, ONE_LINE_A_GROUP);
        runtime_groups_form(&samples, ONE_LINE_A_GROUP);
    }
    estimates_add(profile);
    sampled_shares_add(profile, &samples);
    if (note)
        profile_describe(profile, note);
    profile_free(&samples);
}

static Profile read_for(const View *view, const char *path)
{
    InlineRules inlined = chosen_inline_rules(view);
    ProfileDetail detail = detail_for(view, inlined.mode);

    settings.owners.kept = settings.callers; // Even malloc has callers.
    Profile profile =
        profile_read_by(path, profile_detail_for(detail, inlined.mode), &settings.owners);
    settings.files.profiled = profile.modified;
    if (settings.perf) {
        add_samples(&profile, detail, inlined);
        return profile;
    }
    bool charges_callers = view->fill == view_lines && inlined.mode == INLINE_OWN &&
                           !names_functions() && !wants_source();
    if (charges_callers)
        sole_calls_inline(&profile);
    profile_show_inlined(&profile, detail, inlined);
    require_what_view_needs(&profile, view);
    if (settings.thread)
        threads_keep_only(&profile, settings.thread);
    if (charges_callers)
        library_lines_charge_callers(&profile);
    if (groups_runtime(view, inlined.mode))
        runtime_groups_form(&profile, ONE_LINE_A_GROUP);
    estimates_add(&profile);
    return profile;
}

static Selection chosen_functions(const Profile *profile, const View *view)
{
    return view->value ? selection_by_options(profile, settings.function, settings.filter)
                       : selection_of(profile, view->option, *view->setting);
}

// Without a call graph, a function that is only called would seem to have no callers.
static void require_known_callers(const Profile *profile, const Selection *selection)
{
    if (!settings.callers || profile_has_call_graph(profile))
        return;
    ARRAY_FOR_EACH (function, profile->functions)
        if (selection_has(selection, *function) && (*function)->is_inlined)
            return;
    fail("%s: --callers=%s needs a profile from callcount, Callgrind or perf",
         profile->source->text, settings.callers);
}

static void print_with_source(const View *view, const Page *page, uint32_t context)
{
    const Profile *profile = page->table->profile;
    ColumnChoice columns = column_choice_for_source(profile, page->columns);
    Table lines = {.profile = profile, .filter = page->table->filter};
    Page listing = {&lines,      &columns.shown, "source", FIELD_FILE | FIELD_LINE | FIELD_SOURCE,
                    page->names, page->style};

    listing_fill(&lines, page->table, &columns.keys, &settings.files, context);
    document_write(stdout, view->value, page, &listing);
    table_free(&lines);
    column_choice_free(&columns);
}

static void remark(const char *text)
{
    if (settings.columns.is_for_programs)
        give_warning("%s", text);
    else
        printf("\n%s\n", text);
}

// The function table has exact figures of its own.
static void remark_on_paths(const Profile *profile, const ColumnList *columns)
{
    const char *caveat = NULL;

    if (profile_has_folded_paths(profile))
        remark("Paths were folded, so inclusive costs here can be too low; raise --max-paths in "
               "callcount");
    ARRAY_FOR_EACH (column, *columns)
        if (column->kind != COLUMN_CALLS && !caveat)
            caveat = inlined_frames_caveat(profile,
                                           column->kind == COLUMN_RATE ? NO_EVENT : column->event);
    if (caveat)
        remark(caveat);
}

// At most: one on the levels left out, and those of remark_on_paths with their blank lines.
static size_t lines_of_tree_remarks(const Profile *profile, const View *view)
{
    if (view->need != NEEDS_PATHS)
        return 0;
    return (view->levels ? 1 : 0) + (profile_has_folded_paths(profile) ? 2 : 0) +
           (inlined_frames_caveat(profile, NO_EVENT) ? 2 : 0);
}

// PAGE has its names and its style so far.
static void print_tables(const Profile *profile, const View *view, Filter *filter, Page page)
{
    bool adds_calls = adds_calls_to_lines(view) && profile_has_inclusive_costs(profile) &&
                      !profile_is_heap(profile);
    ColumnUse use = adds_calls ? FOR_LINES_WITH_CALLS : view->use;
    ColumnChoice columns = column_choice_of(profile, &settings.columns, use, view->order);
    Table table = {.profile = profile, .filter = filter};

    filter->columns = columns.weighed;
    (adds_calls ? view_lines_with_calls : view->fill)(&table);
    table_apply_filter(&table);
    table_sort(&table, &columns.keys);
    table_cut_short(&table, columns.keys.items[0]);

    page = (Page){&table, &columns.shown, view->heading, view->fields, page.names, page.style};
    if (wants_source())
        print_with_source(view, &page, chosen_context());
    else
        document_write(stdout, view->value ? view->value : view->heading, &page, NULL);
    if (view->need == NEEDS_PATHS || settings.thread)
        remark_on_paths(profile, &columns.shown);
    table_free(&table);
    column_choice_free(&columns);
}

// Programs get every instruction, and all its inlined calls.
static void print_assembly(const char *path, NameStyle names, Style style)
{
    InlineMode usual = style_is_for_people(&style) ? INLINE_OWN : INLINE_ALL;

    if (settings.by || settings.tree || settings.callers || settings.callees || settings.thread ||
        settings.perf || settings.depth || settings.threshold || settings.rows)
        fail("--assembly is a view of its own: it goes with none of --by, --tree, --callers, "
             "--callees, --thread, --perf, --depth, --threshold and --rows");
    assembly_print(
        path, (AssemblyRequest){settings.function, settings.filter, settings.binary,
                                settings.syntax, &settings.columns,
                                .table = {.names = names,
                                          .style = style,
                                          .inlined = inline_mode_of(settings.inlined, usual, true),
                                          .context = chosen_context(),
                                          .files = &settings.files}});
    source_files_free(&settings.files);
}

int command_annotate(char **arguments)
{
    if (options_parse(&usage, arguments) != 1)
        fail("annotate takes one profile (see grindkit annotate --help; grindkit merge adds up "
             "several)");

    const View *view = chosen_view();
    Style style = style_of(&settings.style);
    bool is_for_programs = !style_is_for_people(&style);
    NameStyle names = name_style_of(settings.names, is_for_programs ? NAMES_FULL : NAMES_SHORT);
    Filter filter = {
        .threshold = options_percentage("--threshold", settings.threshold),
        .levels = options_number_or_all("--depth", settings.depth, view->levels),
    };

    check_combination(view, arguments[0]);
    settings.columns.is_for_programs = is_for_programs;
    if (settings.assembly) {
        print_assembly(arguments[0], names, style);
        return STATUS_SUCCESS;
    }
    if (settings.binary || settings.syntax)
        fail("--binary and --syntax go with --assembly");

    Profile profile = read_for(view, arguments[0]);
    filter.functions = chosen_functions(&profile, view);
    require_known_callers(&profile, &filter.functions);
    if (!settings.threshold && !is_for_programs)
        filter.threshold = usual_threshold(&profile, &filter.functions);
    filter.most_rows =
        style_rows(settings.rows, !is_for_programs && !chooses_rows(),
                   page_lines_beside_rows(&profile) + lines_of_tree_remarks(&profile, view));
    print_tables(&profile, view, &filter, (Page){.names = names, .style = style});
    if (style.format == OUTPUT_TEXT)
        explain_print(&profile, names);

    source_files_free(&settings.files);
    ARRAY_FREE(settings.owners.allocators);
    selection_free(&filter.functions);
    profile_free(&profile);
    return STATUS_SUCCESS;
}
