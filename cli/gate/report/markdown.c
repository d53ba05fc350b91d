// For a pull-request comment. GitHub refuses one of more than 65,536 characters, so lists are cut.
#include <string.h>

#include "cli/gate/report/phrases.h"
#include "cli/gate/report/report.h"
#include "cli/support/printable.h"
#include "cli/support/words.h"

enum { MOST_LISTED = 15, MOST_STACK_LINES = 24, LONGEST_TEXT = 300, ROOM_FOR_STACKS = 20000 };

static const char *shortened(const char *text)
{
    int length = LONGEST_TEXT;

    if (strlen(text) <= LONGEST_TEXT)
        return text;
    while (length && (text[length] & 0xc0) == 0x80)
        length--;
    return word_format("%.*s...", length, text);
}

// Mentions, references and links are found after escapes are read, so a word joiner breaks them.
static void write_text(FILE *out, const char *before, const char *text, const char *after)
{
    static const Escape escapes[] = {
        {'\\', "\\\\"}, {'`', "\\`"},  {'*', "\\*"},      {'_', "\\_"},        {'[', "\\["},
        {']', "\\]"},   {'<', "&lt;"}, {'>', "&gt;"},     {'&', "&amp;"},      {'|', "\\|"},
        {'~', "\\~"},   {'$', "\\$"},  {'@', "@&#8288;"}, {'#', "\\#&#8288;"}, {0}};

    fputs(before, out);
    printable_write_escaped(out, shortened(text), escapes);
    fputs(after, out);
}

static void write_rest(FILE *out, size_t count)
{
    if (count > MOST_LISTED)
        fprintf(out, "\n... and %zu more.\n", count - MOST_LISTED);
}

static void write_row(FILE *out, TableRow row)
{
    for (size_t i = 0; i < TABLE_COLUMNS; i++)
        write_text(out, "| ", row.cells[i], " ");
    fputs("|\n", out);
}

static void write_figures(FILE *out, const Comparison *comparison)
{
    size_t details = 0;

    fputc('\n', out);
    write_row(out, phrase_table_heading);
    fputs("|---|--:|--:|--:|--:|---|\n", out);
    ARRAY_FOR_EACH (change, comparison->figures)
        if (!change->subject || details++ < MOST_LISTED)
            write_row(out, phrase_table_row(change));
    write_rest(out, details);
    ARRAY_FOR_EACH (change, comparison->figures) {
        if (change->repeats_total)
            continue;
        if (change->cause_count)
            write_text(out, "\nChanges in ", phrase_table_row(change).cells[0], ":\n\n");
        for (size_t i = 0; i < change->cause_count; i++)
            write_text(out, "- ", phrase_cause(&change->causes[i]), "\n");
    }
}

// Indented code has no closing fence that a name could imitate.
static void write_regressions(FILE *out, const FindingChanges *changes)
{
    size_t used = 0;

    for (size_t i = 0; i < min_u64(changes->count, MOST_LISTED); i++) {
        TextList lines = phrase_stacks(changes->items[i].finding);
        write_text(out, "\n**", phrase_finding(&changes->items[i]), "**\n\n");
        for (size_t j = 0; j < min_u64(lines.count, MOST_STACK_LINES) && used < ROOM_FOR_STACKS;
             j++) {
            const char *line = shortened(lines.items[j]);
            fputs("    ", out);
            printable_write(out, line);
            fputc('\n', out);
            used += strlen(line);
        }
        ARRAY_FREE(lines);
    }
    write_rest(out, changes->count);
}

void report_markdown(FILE *out, const Comparison *comparison)
{
    fprintf(out, "### Grindkit gate: %s\n", phrase_verdict(comparison->verdict));
    write_text(out, "\nEntry ", comparison->name, ": ");
    write_text(out, "", phrase_summary(comparison), ".\n");
    if (comparison->figures.count)
        write_figures(out, comparison);
    for (size_t i = 0; i < min_u64(comparison->bad_exits.count, MOST_LISTED); i++)
        write_text(out, "\n**", phrase_bad_exit(&comparison->bad_exits.items[i]), "**\n");
    write_rest(out, comparison->bad_exits.count);
    write_regressions(out, &comparison->worse);
    for (size_t i = 0; i < min_u64(comparison->better.count, MOST_LISTED); i++)
        write_text(out, i ? "- " : "\nImprovements:\n\n- ",
                   phrase_finding(&comparison->better.items[i]), "\n");
    write_rest(out, comparison->better.count);
    for (size_t i = 0; i < min_u64(comparison->doubts.count, MOST_LISTED); i++) {
        write_text(out, "\n**Reason:** ", comparison->doubts.items[i].reason, ". ");
        write_text(out, "**Remedy:** ", comparison->doubts.items[i].remedy, ".\n");
    }
    write_rest(out, comparison->doubts.count);
    for (size_t i = 0; i < min_u64(comparison->notes.count, MOST_LISTED); i++)
        write_text(out, "\nNote: ", comparison->notes.items[i], ".\n");
}
