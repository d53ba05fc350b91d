#include "cli/doctor/checkup.h"

#include <string.h>

#include "cli/counters/paragraph.h"
#include "cli/memory/tool_log.h"
#include "cli/output/quoting.h"
#include "cli/output/sheet.h"

enum { FORMAT_VERSION = 1, TIME_LIMIT_SECONDS = 120, LAST_WORDS_LINES = 2, VERDICT_WIDTH = 9 };

static const char *const verdict_names[] = {"ok", "warning", "failed"};

void checkup_add(Checkup *checkup, const char *name, Verdict verdict, const char *finding,
                 const char *remedy)
{
    ARRAY_PUSH(checkup->checks, (Check){name, verdict, finding, remedy});
}

size_t checkup_count(const Checkup *checkup, Verdict verdict)
{
    size_t count = 0;

    ARRAY_FOR_EACH (check, checkup->checks)
        count += check->verdict == verdict;
    return count;
}

// Not as a sheet, which would cut a remedy to the terminal's width.
static void write_text(const Checkup *checkup, FILE *out, const Style *style)
{
    static const Colour colours[] = {COLOUR_GREEN, COLOUR_YELLOW, COLOUR_RED};
    int width = 0;

    ARRAY_FOR_EACH (check, checkup->checks)
        width = (int)max_u64((uint64_t)width, strlen(check->name));

    size_t indent = VERDICT_WIDTH + (size_t)width + 2;
    ARRAY_FOR_EACH (check, checkup->checks) {
        colour_begin(out, style, colours[check->verdict]);
        fprintf(out, "%-*s", VERDICT_WIDTH, verdict_names[check->verdict]);
        colour_end(out, style, colours[check->verdict]);
        fprintf(out, "%-*s  ", width, check->name);
        paragraph_continue(out, style, indent, check->finding);
        if (check->remedy)
            paragraph_write(out, style, word_format("%*s-> ", (int)indent, ""), check->remedy);
    }
    fprintf(out, "\n%s, %s.\n", word_counted(checkup_count(checkup, VERDICT_FAILED), "failure"),
            word_counted(checkup_count(checkup, VERDICT_WARNING), "warning"));
}

void checkup_write(const Checkup *checkup, FILE *out, const Style *style)
{
    static const char *const columns[] = {"verdict", "check", "finding", "remedy"};
    Sheet sheet = {out, *style, .cell_count = 0};

    if (style->format == OUTPUT_TEXT) {
        write_text(checkup, out, style);
        return;
    }
    if (style->format == OUTPUT_JSON) {
        json_document_open(out, "grindkit doctor", FORMAT_VERSION);
        json_document_key(out, "checks");
    }
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        sheet_column(&sheet, columns[i], columns[i], ALIGN_LEFT);
    ARRAY_FOR_EACH (check, checkup->checks) {
        sheet_text(&sheet, verdict_names[check->verdict]);
        sheet_text(&sheet, check->name);
        sheet_text(&sheet, check->finding);
        sheet_text(&sheet, check->remedy);
    }
    sheet_finish(&sheet);
    if (style->format == OUTPUT_JSON)
        json_document_close(out);
}

Capture checkup_run(const Checkup *checkup, const Tool *tool, const char *const *arguments)
{
    Capture capture = {.output = word_format("%s/output", checkup->workspace),
                       .errors = word_format("%s/errors", checkup->workspace)};
    Job job = {tool,
               arguments,
               {.has_no_input = true, .output_file = capture.output, .error_file = capture.errors},
               .timeout_seconds = TIME_LIMIT_SECONDS};

    capture.outcome = supervisor_run(&job);
    return capture;
}

const char *capture_describe_failure(const Capture *capture)
{
    TextList log = tool_log_lines(capture->errors);
    const char *last_words = tool_log_end(&log, LAST_WORDS_LINES);
    const char *ending = supervisor_describe_ending(&capture->outcome);

    ARRAY_FREE(log);
    return last_words ? word_format("%s: %s", ending, last_words) : ending;
}
