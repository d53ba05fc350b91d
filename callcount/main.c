// callcount: counts calls and instructions by function, by call site and by call path.
#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/instrument.h"
#include "callcount/report.h"
#include "callcount/settings.h"
#include "plugin/identity.h"
#include "plugin/profiler.h"

enum { TYPICAL_TRANSLATION_SIZE = 240 };

static void start(void)
{
    // Otherwise the core gives several functions the one name "(below main)".
    VG_(clo_show_below_main) = True;
    code_map_init();
    events_init();
}

static void credit_tally(const Tally *tally, uint64_t executions)
{
    Line *line = tally->owner;

    if (line)
        line->instructions += executions * tally->instructions;
}

static void credit_stretch(const Stretch *stretch)
{
    for (uint32_t i = 0; i < stretch->tally_count; i++)
        credit_tally(&stretch->tallies[i], stretch->exit.executions);
}

static void credit_before_fault(const Tally *tally)
{
    credit_tally(tally, 1);
    scratch_write(SCRATCH_CLOCK, scratch_read(SCRATCH_CLOCK) + tally->instructions);
}

static void zero_counts(ThreadId survivor)
{
    program_zero_lines(&program);
    events_restart(survivor);
}

static void introduce(void)
{
    static const Identity identity = {"callcount", "callgrind", "a call and call-path counter"};
    static const Profiler profiler = {
        .start = start,
        .instrument = instrument_block,
        .accounting = {.credit = credit_stretch, .credit_before_fault = credit_before_fault},
        .zero_counts = zero_counts,
        .before_run = events_run_thread,
        .before_signal = events_before_signal,
        .write_header = report_write_header,
        .write_body = report_write_body,
        .print_summary = report_print_summary,
    };

    identity_declare(&identity);
    VG_(details_avg_translation_sizeB)(TYPICAL_TRANSLATION_SIZE);
    settings_add_options();
    profiler_init(&profiler);
}

VG_DETERMINE_INTERFACE_VERSION(introduce)
