// callcount: counts calls and instructions by function, by call site and by call path.
#include "callcount/code_map.h"
#include "callcount/collected.h"
#include "callcount/events.h"
#include "callcount/instrument.h"
#include "callcount/lines.h"
#include "callcount/named_regions.h"
#include "callcount/report.h"
#include "callcount/settings.h"
#include "callcount/status.h"
#include "callcount/threads.h"
#include "plugin/dumps.h"
#include "plugin/identity.h"
#include "plugin/native.h"
#include "plugin/profiler.h"
#include "plugin/simulation/trace.h"
#include "plugin/system.h"

enum { TYPICAL_TRANSLATION_SIZE = 240 };

static void forget_targets(void)
{
    tracker_forget_targets(&tracker);
}

static uint64_t read_word(uint64_t address)
{
    bool is_readable = VG_(am_is_valid_for_client)(address, sizeof(uint64_t), VKI_PROT_READ);

    return is_readable ? *(const UnalignedWord *)address : 0;
}

static void start(void)
{
    // Otherwise the core gives several functions the one name "(below main)".
    VG_(clo_show_below_main) = True;
    settings_finish();
    code_map_init(forget_targets);
    simulation_start((SimulationSettings){settings.simulates_caches, settings.simulates_branches,
                                          settings.precise_loads, .needs_totals = true});
    if (settings.is_tuned)
        native_start_profiler();
    tracker_init(&tracker, (TrackerSettings){settings_event_count(), settings.most_paths,
                                             settings.separates_threads, code_map_coroutine_root(),
                                             read_word, simulation.hierarchy.totals});
    system_prefer_huge_pages(tracker.recent_links, sizeof tracker.recent_links);
    tracker.call_weight = region_is_measuring();
    threads_init();
    collected_start();
}

static void catch_up(void)
{
    trace_drain();
    lines_catch_up();
}

static void credit_before_fault(const Tally *tally)
{
    uint64_t weight = region_is_measuring();

    lines_credit_tally(tally, weight);
    if (tally->owner)
        on_line_alone(tracker.running->top->node, tally->owner, weight * tally->instructions);
    scratch_write(SCRATCH_CLOCK, scratch_read(SCRATCH_CLOCK) + weight * tally->instructions);
}

// The call of a --toggle-collect function came just before its region, and belongs in it.
static void before_region_switch(RegionCause cause)
{
    simulation_before_region_switch(cause);
    tracker.call_weight = !region_is_measuring();
    Link *link = cause == REGION_BY_ENTRY ? threads_call_being_watched() : NULL;
    if (link)
        link->calls += tracker.call_weight;
}

// A system call that the signal interrupts, and that will restart, has had no end.
static void before_signal(ThreadId thread)
{
    collected_after_syscall(thread);
    threads_before_signal(thread);
}

static void start_child(ThreadId survivor)
{
    threads_keep_only(survivor);
    collected_disown_syscall(survivor);
    report_start_process();
}

static void introduce(void)
{
    static const Identity identity = {"callcount", "callgrind",
                                      .description = "a call and call-path counter"};
    static const Profiler profiler = {
        .start = start,
        .instrument = instrument_block,
        .accounting = {.catch_up = catch_up,
                       .credit = lines_credit_stretch,
                       .credit_before_fault = credit_before_fault},
        .before_syscall = collected_before_syscall,
        .after_syscall = collected_after_syscall,
        .zero_counts = start_child,
        .before_run = threads_run,
        .before_signal = before_signal,
        .before_region_switch = before_region_switch,
        .start_part = report_start_part,
        .write_header = report_write_header,
        .write_body = report_write_body,
        .print_summary = report_print_summary,
        .write_status = status_write,
    };

    identity_declare(&identity);
    VG_(details_avg_translation_sizeB)(TYPICAL_TRANSLATION_SIZE);
    settings_add_options();
    named_regions_add_options();
    dumps_offer_combining();
    profiler_init(&profiler);
}

VG_DETERMINE_INTERFACE_VERSION(introduce)
