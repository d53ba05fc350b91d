#include "callcount/report.h"

#include "grindkit_config.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "callcount/code_map.h"
#include "callcount/collected.h"
#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/model/profile.h"
#include "callcount/named_regions.h"
#include "callcount/settings.h"
#include "callcount/thread_files.h"
#include "callcount/threads.h"
#include "plugin/builds.h"
#include "plugin/cache_options.h"
#include "plugin/dumps.h"
#include "plugin/output_name.h"
#include "plugin/profiler.h"
#include "plugin/simulation/measured_events.h"
#include "plugin/simulation/summary.h"

typedef struct {
    uint64_t calls, events[MOST_EVENTS];
} Totals;

static ThreadNumber thread_being_written = ALL_THREADS;
static Totals dumped;
static uint64_t parts_dumped;

const EventLayout *report_events(void)
{
    static EventLayout layout;

    layout = *measured_events(output_name_is_stock() ? IN_CALLGRINDS_ORDER : IN_CACHEGRINDS_ORDER);
    collected_add_columns(&layout);
    return &layout;
}

static const char *position_names(void)
{
    if (settings.spelling.omits_lines)
        return "instr";
    return settings.spelling.has_addresses ? "instr line" : "line";
}

static void write_number_field(Writer *writer, const char *key, uint64_t value)
{
    profile_write_field(writer, key, text_decimal(value).text);
}

// Callgrind writes these even if they tell nothing.
static void write_idle_descriptions(Writer *writer)
{
    if (!settings.simulates_caches)
        writer_text(writer, "desc: I1 cache: \ndesc: D1 cache: \ndesc: LL cache: \n");
    if (!dumps_trigger() && !dumps_is_snapshot())
        writer_text(writer, "desc: Trigger: Program termination\n");
}

void report_write_header(Writer *writer)
{
    callgrind_write_opening(writer, PACKAGE_VERSION);
    profile_write_format(writer, "callcount");
    write_number_field(writer, "pid: ", (uint64_t)VG_(getpid)());
    if (dumps_trigger() || output_name_is_stock())
        write_number_field(writer, "part: ", dumps_part_number());
    if (thread_being_written != ALL_THREADS)
        write_number_field(writer, "thread: ", thread_being_written);
    if (settings.simulates_caches)
        cache_options_describe(writer);
    if (output_name_is_stock())
        write_idle_descriptions(writer);
    if (tracker.tree.folded_nodes.count)
        write_number_field(writer, "desc: Folded: paths beyond the first ", settings.most_paths);
    profiler_write_command(writer);
    profile_write_field(writer, "positions: ", position_names());
    collected_describe(writer);
    event_layout_write_names(writer, report_events());
}

static void write_counts(Writer *writer)
{
    builds_write(writer);
    profile_write_body(writer, &program, &tracker.tree, thread_being_written, report_events(),
                       settings.spelling);
}

static void warn_of_folding(void)
{
    static bool has_warned;

    if (has_warned || !tracker.tree.folded_nodes.count || dumps_is_snapshot())
        return;
    has_warned = true;
    VG_(umsg)("Warning: call paths beyond the first %lu were folded.\n", settings.most_paths);
    VG_(umsg)("Function and edge counts are exact. Raise --max-paths to keep more paths.\n");
}

// A part that starts at a function's entry is to hold that call, together with its cost.
static Link *withhold_starting_call(void)
{
    Link *link = threads_call_being_watched();

    if (!link || !link->calls || !tracker.call_weight)
        return NULL;
    link->calls--;
    return link;
}

static void count_call(Link *link)
{
    if (link)
        link->calls++;
}

void report_write_body(Writer *writer)
{
    static const uint64_t nothing[MOST_EVENTS];
    Link *starting = withhold_starting_call();

    warn_of_folding();
    lines_claim_simulated();
    tracker_settle(&tracker, scratch_read(SCRATCH_CLOCK));
    if (settings.has_profile_per_thread) {
        event_layout_write_line(writer, report_events(), "totals:", nothing);
        thread_files_write(writer, &(OutputContents){report_write_header, write_counts},
                           &tracker.tree, &thread_being_written);
    } else {
        named_regions_write(writer, &tracker.tree);
        write_counts(writer);
    }
    count_call(starting);
}

static void add_tree_to(Totals *totals)
{
    for (size_t i = 0; i < tracker.tree.links.count; i++) {
        const Link *link = links_at(&tracker.tree.links, i);
        totals->calls += link->calls;
        for (size_t event = 0; !link->caller->function && event < settings_event_count(); event++)
            totals->events[event] += link->costs[event];
    }
}

static void zero_counts(void)
{
    program_zero_lines(&program);
    threads_zero_costs();
    tracker_zero(&tracker, scratch_read(SCRATCH_CLOCK));
}

void report_start_part(void)
{
    Link *starting = withhold_starting_call();

    if (dumps_part_number() > parts_dumped + 1) {
        parts_dumped++;
        add_tree_to(&dumped);
    }
    zero_counts();
    count_call(starting);
}

void report_start_process(void)
{
    dumped = (Totals){0};
    parts_dumped = 0;
    zero_counts();
}

// The headings are Callgrind's, which scripts search for. It has no line for the calls.
void report_print_summary(void)
{
    const EventLayout *layout = report_events();
    Totals totals = dumped;

    add_tree_to(&totals);
    VG_(umsg)("Events    :");
    for (size_t i = 0; i < layout->column_count; i++)
        VG_(umsg)(" %s", layout->events[i].name);
    VG_(umsg)("\nCollected :");
    for (size_t i = 0; i < layout->column_count; i++)
        VG_(umsg)(" %lu", totals.events[layout->events[i].index]);
    VG_(umsg)("\n\n");

    summary_print(totals.events);
    if (output_name_is_stock())
        return;
    if (layout->column_count > 1)
        VG_(umsg)("\n");
    summary_print_count(totals.events, "Calls:", totals.calls);
}
