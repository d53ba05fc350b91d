#include "cachesim/report.h"

#include "base/inline_syntax.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "cachesim/counting/settings.h"
#include "cachesim/counting/sole_calls.h"
#include "cachesim/explain/explain.h"
#include "plugin/builds.h"
#include "plugin/cache_options.h"
#include "plugin/profiler.h"
#include "plugin/simulation/measured_events.h"
#include "plugin/simulation/summary.h"

void report_write_header(Writer *writer)
{
    profile_write_format(writer, "cachesim");
    if (settings.simulate_caches)
        cache_options_describe(writer);
    profiler_write_command(writer);
    event_layout_write_names(writer, measured_events(IN_CACHEGRINDS_ORDER));
}

static bool has_costs(const LineCosts *line)
{
    for (size_t event = 0; event < EVENT_COUNT; event++)
        if (line->counts[event])
            return true;
    return false;
}

void report_write_body(Writer *writer)
{
    const EventLayout *layout = measured_events(IN_CACHEGRINDS_ORDER);
    const LineList *lines = costs_sorted_lines();
    const LineCosts *previous = NULL;
    InlineWriter inlined = {.writer = writer};
    uint64_t totals[EVENT_COUNT];

    sole_calls_settle();
    ARRAY_FOR_EACH (entry, *lines) {
        const LineCosts *line = *entry;
        if (!has_costs(line))
            continue;
        bool is_new_file = !previous || line->source.file != previous->source.file;
        if (is_new_file)
            profile_write_field(writer, "fl=", line->source.file->text);
        if (is_new_file || line->function != previous->function || line->home != previous->home) {
            profile_write_function(writer, line->function, line->source.file, line->home);
            inline_write_sole_call(&inlined, sole_call_of(line));
            inlined.current = NULL;
        }
        inline_switch(&inlined, INLINE_SWITCH_PREFIX, line->call);
        event_layout_write_line(writer, layout, text_decimal(line->source.line).text, line->counts);
        previous = line;
    }
    builds_write(writer);
    explain_write(&inlined, lines);
    inline_writer_free(&inlined);
    costs_sum(totals);
    event_layout_write_line(writer, layout, "summary:", totals);
}

void report_print_summary(void)
{
    uint64_t totals[EVENT_COUNT];

    costs_sum(totals);
    summary_print(totals);
}
