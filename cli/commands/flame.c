// grindkit flame [options] FILE, and grindkit flame --diff [options] BEFORE AFTER
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/compare/comparable.h"
#include "cli/flame/folded.h"
#include "cli/flame/svg.h"
#include "cli/profile/decimals.h"
#include "cli/profile/estimates.h"
#include "cli/profile/threads.h"
#include "cli/read/reader.h"
#include "cli/support/options.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"

static struct {
    const char *weight, *thread, *names, *diff, *force, *folded, *output, *inlined;
    OwnerRules owners;
} settings;

static const Usage usage = {
    "flame",
    "FILE | --diff BEFORE AFTER",
    "Draws call paths as an SVG flame graph, to open in a browser. FILE is a callcount profile,\n"
    "a heap profile (of heap, memcheck-lite or Massif), perf.data, the text of perf script, or\n"
    "folded stacks; - is standard input. The paths of a Callgrind profile are estimated from its\n"
    "call graph. The events of a heap profile are peak, allocations, bytes, temporary, leaked,\n"
    "copied and live.",
    (const Option[]){
        {"--weight", "WHAT", &settings.weight,
         "instructions, calls, est-cycles or an event such as D1mr [the first event]"},
        {"--thread", "N|NAME", &settings.thread, "only this thread, or all of this name"},
        {"--names", "STYLE", &settings.names,
         "full, short (without template arguments) or raw (mangled) [full]"},
        INLINE_OPTION(&settings.inlined, "all"),
        ALL_FRAMES_OPTION(&settings.owners),
        {"--diff", NULL, &settings.diff, "colour by the change: red is more, and blue is less"},
        {"--force", NULL, &settings.force, "with --diff, accept different cache geometries"},
        {"--folded", NULL, &settings.folded, "print folded stacks (main;load;io 1234) instead"},
        {"--output", "FILE", &settings.output,
         "where to write [standard output; FILE.svg if that is a terminal]"},
        {"-o", "FILE", &settings.output, "the same"},
        {0},
    },
    .list_options = (const ListOption[]){ALLOCATORS_OPTION(&settings.owners), {0}},
    .examples = "# Where the instructions go\n"
                "grindkit flame -o flame.svg callcount.out.4242\n"
                "# Which paths got more calls\n"
                "grindkit flame --diff --weight=calls -o change.svg old.out new.out",
};

static Column weight_in(const Profile *profile, bool counts_calls)
{
    if (!settings.weight)
        return (Column){COLUMN_SELF, 0};
    if (text_equals(settings.weight, "calls") && counts_calls)
        return (Column){COLUMN_CALLS, 0};

    size_t event = profile_find_event(profile, settings.weight);
    bool means_ir = event == NO_EVENT && text_equals(settings.weight, "instructions");
    if (means_ir)
        event = profile_find_event(profile, "Ir");
    if (event == NO_EVENT)
        fail("%s: --weight: there is no event '%s' here; choose from: %s%s%s",
             profile->source->text, settings.weight, counts_calls ? "calls " : "",
             names_joined(&profile->events, " "),
             counts_calls ? " (callcount records more with --cache-sim=yes)" : "");
    return (Column){COLUMN_SELF, event};
}

static bool weighs_cycles(void)
{
    return settings.weight && text_equals(settings.weight, CYCLES_EVENT);
}

static InlineRules inline_rules(void)
{
    return (InlineRules){.mode = inline_mode_of(settings.inlined, INLINE_ALL, true)};
}

static void keep_thread(Profile *profile)
{
    if (settings.thread)
        threads_keep_only(profile, settings.thread);
}

static void warn_of_estimates(const Profile *profile, const char *event)
{
    const char *caveat = inlined_frames_caveat(profile, profile_find_event(profile, event));

    if (caveat)
        give_warning("%s: %s", profile->source->text, caveat);
}

static Profile read_paths(const char *path)
{
    Profile profile = profile_read_by(path, profile_detail_for(PATHS_SUFFICE, inline_rules().mode),
                                      &settings.owners);

    if (!profile_has_call_graph(&profile))
        fail("%s: a flame graph needs call paths, which grindkit callcount records (with "
             "--cache-sim=yes, cache misses too)",
             profile.source->text);
    if (profile.has_call_graph_only)
        give_warning("%s: Callgrind records no call paths, so these are estimated from its call "
                     "graph (grindkit callcount records the real ones)",
                     profile.source->text);
    return profile;
}

static void write_graph(FILE *out, const void *graph)
{
    (settings.folded ? folded_write : svg_write)(out, graph);
}

static void write_file(const char *path, char **inputs, const Graph *graph)
{
    whole_file_spare_inputs(path, inputs, "the graph");
    whole_file_write(path, write_graph, graph);
}

static void write_beside(char **inputs, const Graph *graph)
{
    const char *last = inputs[graph->shows_change];
    const char *path = word_format("%s%s.svg", text_equals(last, "-") ? "flame" : last,
                                   graph->shows_change ? ".diff" : "");

    write_file(path, inputs, graph);
    printable_write_line(stdout, word_format("Flame graph: %s", path));
}

// Frees the graph too.
static void deliver(Graph graph, char **inputs)
{
    if (settings.output && !text_equals(settings.output, "-"))
        write_file(settings.output, inputs, &graph);
    else if (!settings.output && !settings.folded && isatty(STDOUT_FILENO))
        write_beside(inputs, &graph);
    else
        write_graph(stdout, &graph);
    graph_free(&graph);
}

static void draw_profile(char **inputs, NameStyle style)
{
    Profile profile = read_paths(inputs[0]);

    profile_show_inlined(&profile, WITHOUT_CALL_SITES, inline_rules());
    keep_thread(&profile);
    estimates_add(&profile);
    if (weighs_cycles())
        estimates_warn_of_old_formula(&profile);
    Column weight = weight_in(&profile, !profile_has_stacks(&profile));
    warn_of_estimates(&profile, profile.events.items[weight.event]->text);
    deliver(graph_of(&profile, weight, style), inputs);
    profile_free(&profile);
}

static void draw_change(char **inputs, NameStyle style)
{
    options_check_inputs(inputs);

    Profile before = read_paths(inputs[BEFORE]), after = read_paths(inputs[AFTER]);
    Lineup lineup;

    const char *note = comparable_show_inlined(&before, &after, WITHOUT_CALL_SITES, inline_rules());
    if (note)
        give_warning("%s", note);
    keep_thread(&before);
    keep_thread(&after);
    decimals_align(&before, &after);
    const char *remark = comparable_add_estimates(&before, &after);
    if (remark && weighs_cycles())
        give_warning("%s", remark);
    else if (weighs_cycles())
        estimates_warn_of_old_formula(&after);
    lineup_init(&lineup, &before, &after, style, settings.force);
    if (!settings.weight && lineup_main_heap_event(&lineup) != HEAP_PEAK)
        settings.weight = heap_events[lineup_main_heap_event(&lineup)].name;
    Column weight = weight_in(&lineup.joint, lineup_counts_calls(&lineup));
    warn_of_estimates(&after, lineup.joint.events.items[weight.event]->text);
    deliver(graph_of_change(&lineup, weight, style), inputs);
    lineup_free(&lineup);
    profile_free(&before);
    profile_free(&after);
}

int command_flame(char **arguments)
{
    int count = options_parse(&usage, arguments);

    if (count != (settings.diff ? SIDES : 1))
        fail("flame takes one profile, or two with --diff (see grindkit flame --help)");
    if (settings.force && !settings.diff)
        fail("--force goes with --diff");
    (settings.diff ? draw_change : draw_profile)(arguments,
                                                 name_style_of(settings.names, NAMES_FULL));
    ARRAY_FREE(settings.owners.allocators);
    return STATUS_SUCCESS;
}
