// grindkit gate check
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/gate.h"
#include "cli/gate/report/report.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"
#include "cli/support/words.h"

static GateRequest request;
static Comparison comparison;

typedef struct {
    ReportWriter *write;
    const char *path;
} Report;

enum { JUNIT, SARIF, MARKDOWN, JSON, REPORT_COUNT };

static Report reports[REPORT_COUNT] = {[JUNIT].write = report_junit,
                                       [SARIF].write = report_sarif,
                                       [MARKDOWN].write = report_markdown,
                                       [JSON].write = report_json};

static bool is_standard_output(const Report *report)
{
    return report->path &&
           (text_equals(report->path, "-") || text_equals(report->path, "/dev/stdout"));
}

// Before anything can fail, so that no report of an earlier run survives this one.
static void empty_reports(void)
{
    for (const Report *report = reports; report < reports + REPORT_COUNT; report++)
        if (report->path && !is_standard_output(report) &&
            !files_are_same(report->path, request.baseline) && truncate(report->path, 0) != 0 &&
            errno == EACCES)
            unlink(report->path);
}

// Before the run, so that a bad path costs no time.
static void create_reports(const char *baseline)
{
    for (size_t i = 0; i < REPORT_COUNT; i++) {
        const char *path = reports[i].path;
        if (!path || is_standard_output(&reports[i]))
            continue;
        if (files_are_same(path, baseline))
            fail("a report cannot go to %s, which is the baseline", path);
        if (truncate(path, 0) != 0 && errno != EINVAL) {
            FILE *out = fopen(path, "we");
            if (!out || fclose(out) != 0)
                fail("cannot write %s: %s", path, strerror(errno));
        }
        for (size_t j = 0; j < i; j++)
            if (reports[j].path && files_are_same(path, reports[j].path))
                fail("two reports cannot both go to %s", path);
    }
}

static void write_report(FILE *out, const void *report)
{
    ((const Report *)report)->write(out, &comparison);
}

static void write_reports(void)
{
    FILE *terminal = stdout;

    for (size_t i = 0; i < REPORT_COUNT; i++)
        if (is_standard_output(&reports[i]))
            terminal = stderr;
    report_text(terminal, &comparison);
    for (const Report *report = reports; report < reports + REPORT_COUNT; report++) {
        if (is_standard_output(report))
            write_report(stdout, report);
        else if (report->path)
            whole_file_write(report->path, write_report, report);
    }
}

// An only entry is tried for another command too: what it finds is worth more than a refusal.
static Baseline read_entry(const char *name, Entry *entry)
{
    Baseline baseline = baseline_open(request.baseline, true);

    if (baseline_read_entry(&baseline, name, entry))
        return baseline;
    const char *only =
        request.is_named || request.collected.count ? NULL : baseline_sole_unnamed_entry(&baseline);
    if (!only)
        baseline_fail_for_lack_of(&baseline, name);
    baseline_read_entry(&baseline, only, entry);
    return baseline;
}

// The entry is read again under the lock, since another gate may have lowered it meanwhile.
static void compare_and_ratchet(const Entry *used, const Observation *run)
{
    static Entry entry;
    int lock = baseline_lock(request.baseline);
    Baseline baseline = read_entry(used->name, &entry);
    Settings recorded = entry.settings;

    settings_override(&entry.settings, &request.settings);
    if (!settings_run_alike(&entry.settings, &used->settings))
        fail("%s: the entry '%s' was replaced during the run", request.baseline, used->name);
    comparison_make(&comparison, &entry, run);
    entry.settings = recorded;
    if (comparison.verdict == STATUS_SUCCESS && comparison_ratchet(&comparison, &entry)) {
        baseline_store(&baseline, &entry);
        texts_add(&comparison.notes,
                  word_format("the improvements are now stored in %s", request.baseline));
    }
    document_close(&baseline);
    close(lock);
}

int gate_check(char **arguments)
{
    static Entry entry;
    static Observation run;
    const char *ratchets = NULL;
    const Option options[] = {
        {"--ratchet", NULL, &ratchets, "after a pass, store the improvements in the baseline"},
        {"--junit", "FILE", &reports[JUNIT].path, "also write JUnit XML"},
        {"--sarif", "FILE", &reports[SARIF].path, "also write SARIF 2.1.0"},
        {"--markdown", "FILE", &reports[MARKDOWN].path, "also write a pull-request comment"},
        {"--json", "FILE", &reports[JSON].path, "also write JSON"},
        {0},
    };

    gate_parse(&request, GATE_CHECK, options, arguments, empty_reports);
    Baseline baseline = read_entry(request.name, &entry);
    document_close(&baseline);
    if (entry.settings.undef_value_errors == CHOICE_YES &&
        request.settings.undef_value_errors == CHOICE_NO)
        fail("the entry '%s' checks for uninitialised values: to stop that, record it again with "
             "--undef-value-errors=no",
             entry.name);
    settings_override(&entry.settings, &request.settings);
    create_reports(request.baseline);
    if (ratchets)
        baseline_require_writable(request.baseline);

    gate_observe(&run, &request, &entry.settings, &entry.observation.shards);
    comparison.baseline = request.baseline;
    if (ratchets)
        compare_and_ratchet(&entry, &run);
    else
        comparison_make(&comparison, &entry, &run);
    write_reports();
    return comparison.verdict;
}
