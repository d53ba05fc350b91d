// grindkit gate record
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/gate.h"
#include "cli/findings/words.h"
#include "cli/render/printable.h"
#include "cli/status.h"

enum { MOST_NAMES_SHOWN = 10 };

static void print_line(const char *text)
{
    printable_write(stdout, text);
    putchar('\n');
}

static void print_figures(const Entry *entry)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Limit *limit = &entry->settings.limits[figure];
        uint64_t total = observation_total(&entry->observation, figure);
        if (entry->settings.measures & figure_traits[figure].measure &&
            (total || figure != FIGURE_SUPPRESSED_BYTES))
            printf("%-24s%16s%s\n", figure_traits[figure].label, text_grouped(total).text,
                   limit->has_budget && total > limit->budget ? "  over budget: check will fail"
                                                              : "");
    }
}

static void print_summary(const GateRequest *request, const Entry *entry)
{
    const Observation *run = &entry->observation;
    const char *names = "", *status = observation_status(run);

    for (size_t i = 0; i < min_u64(run->programs.count, MOST_NAMES_SHOWN); i++)
        names = word_format("%s%s%s", names, i ? ", " : "", run->programs.items[i]->name);
    print_line(word_format("RECORDED [%s] in %s: %s in %s (%s%s)", entry->name, request->baseline,
                           word_counted(run->findings.list.count, "finding"),
                           word_counted(run->programs.count, "program"), names,
                           run->programs.count > MOST_NAMES_SHOWN ? ", ..." : ""));
    putchar('\n');
    print_figures(entry);
    if (run->checks_definedness)
        print_line("Note: uninitialised values were checked, and check will do the same");
    if (!text_equals(status, "exit status 0"))
        print_line(
            word_format("Warning: the command ended with %s, and check will expect that", status));
    ARRAY_FOR_EACH (program, run->programs)
        if ((*program)->stops)
            print_line(word_format("Note: %s was stopped by a signal, and check will allow that",
                                   (*program)->name));
    ARRAY_FOR_EACH (note, run->notes)
        print_line(word_format("Note: %s", *note));
}

int gate_record(char **arguments)
{
    static GateRequest request;
    static Entry entry;
    const char *measures = NULL, *resets = NULL;
    const Option options[] = {
        {"--measure", "LIST", &measures, "of memory, instructions, cache and calls [memory]"},
        {"--reset", NULL, &resets, "drop the measures, limits and patterns that the entry had"},
        {0},
    };

    gate_parse(&request, GATE_RECORD, options, arguments);
    if (measures)
        settings_parse_measures(&request.settings, measures);
    document_require_writable(request.baseline);
    entry.name = request.name;
    entry.settings = gate_recorded_settings(&request, !resets);

    // Collected results bring their own measures, unless some were chosen.
    if (request.collected.count && !measures && !entry.settings.measures) {
        gate_observe(&entry.observation, &request, &entry.settings);
        entry.settings.measures = entry.observation.measures;
        settings_override(&entry.settings, &request.settings);
    } else {
        settings_override(&entry.settings, &request.settings);
        gate_observe(&entry.observation, &request, &entry.settings);
    }
    if (entry.observation.doubts.count)
        return gate_explain_doubts(&request, &entry.observation, "nothing was recorded");
    if (entry.observation.checks_definedness) {
        if (request.settings.undef_value_errors == CHOICE_NO)
            fail("the results were collected with --undef-value-errors=yes: collect them again "
                 "with --undef-value-errors=no");
        entry.settings.undef_value_errors = CHOICE_YES;
    }

    int lock = document_lock(request.baseline);
    Baseline baseline = baseline_open(request.baseline, false);
    baseline_store(&baseline, &entry);
    baseline_close(&baseline);
    close(lock);
    print_summary(&request, &entry);
    return STATUS_SUCCESS;
}
