// For a terminal or a log: the verdict, the figures, then the findings.
#include <string.h>

#include "cli/gate/report/phrases.h"
#include "cli/gate/report/report.h"
#include "cli/support/printable.h"
#include "cli/support/words.h"

enum { MOST_LISTED = 50, WIDEST_LABEL = 48 };

static void write_line(FILE *out, const char *indent, const char *text)
{
    fputs(indent, out);
    printable_write(out, text);
    fputc('\n', out);
}

static void write_rest(FILE *out, size_t count)
{
    if (count > MOST_LISTED)
        fprintf(out, "... and %zu more, which --json lists\n", count - MOST_LISTED);
}

static void write_row(FILE *out, TableRow row, const int *widths)
{
    int padding = widths[0] - (int)strlen(row.cells[0]);

    printable_write(out, row.cells[0]);
    fprintf(out, "%*s", padding > 0 ? padding : 0, "");
    for (size_t i = 1; i < TABLE_COLUMNS - 1; i++)
        fprintf(out, "  %*s", widths[i], row.cells[i]);
    write_line(out, *row.cells[TABLE_COLUMNS - 1] ? "  " : "", row.cells[TABLE_COLUMNS - 1]);
}

static void widen(int *widths, TableRow row)
{
    for (size_t i = 0; i < TABLE_COLUMNS; i++)
        widths[i] = (int)max_u64((uint64_t)widths[i], min_u64(strlen(row.cells[i]), WIDEST_LABEL));
}

static void write_figures(FILE *out, const Comparison *comparison)
{
    int widths[TABLE_COLUMNS] = {0};
    size_t details = 0;

    widen(widths, phrase_table_heading);
    ARRAY_FOR_EACH (change, comparison->figures)
        widen(widths, phrase_table_row(change));
    fputc('\n', out);
    write_row(out, phrase_table_heading, widths);
    ARRAY_FOR_EACH (change, comparison->figures)
        if (!change->subject || details++ < MOST_LISTED)
            write_row(out, phrase_table_row(change), widths);
    write_rest(out, details);
    ARRAY_FOR_EACH (change, comparison->figures) {
        if (change->repeats_total)
            continue;
        if (change->cause_count)
            write_line(out, "\n", word_format("%s:", phrase_table_row(change).cells[0]));
        for (size_t i = 0; i < change->cause_count; i++)
            write_line(out, "    ", phrase_cause(&change->causes[i]));
    }
}

static void write_findings(FILE *out, const FindingChanges *changes, bool with_stacks)
{
    for (size_t i = 0; i < min_u64(changes->count, MOST_LISTED); i++) {
        TextList stacks = phrase_stacks(changes->items[i].finding);
        write_line(out, with_stacks || !i ? "\n" : "", phrase_finding(&changes->items[i]));
        ARRAY_FOR_EACH (line, stacks)
            write_line(out, "  ", *line);
        ARRAY_FREE(stacks);
    }
    write_rest(out, changes->count);
}

void report_text(FILE *out, const Comparison *comparison)
{
    write_line(out, "",
               word_format("%s [%s]: %s", phrase_verdict(comparison->verdict), comparison->name,
                           phrase_summary(comparison)));
    if (comparison->figures.count)
        write_figures(out, comparison);
    for (size_t i = 0; i < min_u64(comparison->bad_exits.count, MOST_LISTED); i++)
        write_line(out, i ? "" : "\n", phrase_bad_exit(&comparison->bad_exits.items[i]));
    write_rest(out, comparison->bad_exits.count);
    write_findings(out, &comparison->worse, true);
    write_findings(out, &comparison->better, false);
    for (size_t i = 0; i < min_u64(comparison->doubts.count, MOST_LISTED); i++) {
        write_line(out, "\nReason: ", comparison->doubts.items[i].reason);
        write_line(out, "Remedy: ", comparison->doubts.items[i].remedy);
    }
    write_rest(out, comparison->doubts.count);
    for (size_t i = 0; i < comparison->notes.count; i++)
        write_line(out, i ? "Note: " : "\nNote: ", comparison->notes.items[i]);
}
