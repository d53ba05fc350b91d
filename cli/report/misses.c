#include <string.h>

#include "base/text.h"
#include "cli/render/explain_sharing.h"
#include "cli/render/sentences.h"
#include "cli/report/links.h"
#include "cli/report/parts.h"

enum { MOST_ROWS = 10, LEAST_PERCENT = 1 };

static bool is_shown(const BlameList *list, size_t index, uint64_t total)
{
    return index < explanation_rows_shown(list, total, MOST_ROWS, LEAST_PERCENT);
}

// The first sentence is the heading of the others. Its line lies in PATH, and has EVENT for its
// heat; both may be NULL.
static void write_card(const Sources *sources, Draft *sentences, const char *path,
                       const char *event)
{
    FILE *out = sources->page->out;
    char *text = draft_close(sentences), *rest;

    fputs("<div class=\"card\"><h4>", out);
    link_lines_in(sources, strtok_r(text, "\n", &rest), path, event);
    fputs("</h4><ul>\n", out);
    for (const char *sentence; (sentence = strtok_r(NULL, "\n", &rest));) {
        fputs("<li>", out);
        link_lines_in(sources, sentence + strspn(sentence, " "), NULL, NULL);
        fputs("</li>\n", out);
    }
    fputs("</ul></div>\n", out);
    host_free(text);
}

static void write_line(const Sources *sources, const Explanation *explanation,
                       const LineBlame *line)
{
    Draft draft;

    draft_open(&draft);
    sentences_print_line(draft.out, explanation, line, sources->page->names);
    write_card(sources, &draft, line->file->text,
               text_equals(line->blame.kind->text, "writes") ? "D1mw" : "D1mr");
}

static void write_sharing(Page *page, const Sources *sources, const ExplainedSharing *sharing)
{
    if (sharing->findings.count)
        page_begin_section(page, "sharing", "Cache lines that threads share");
    for (size_t i = 0; i < min_u64(sharing->findings.count, page->most_findings); i++) {
        Draft draft;
        draft_open(&draft);
        explain_sharing_print(draft.out, sharing->findings.items[i]);
        write_card(sources, &draft, NULL, NULL);
    }
}

// The levels before FIRST do not apply.
static void write_cause_cells(FILE *out, const Blame *blame, CacheLevel first)
{
    for (CacheLevel level = 0; level < LEVELS; level++)
        for (Cause cause = 0; cause < CAUSES; cause++)
            markup_write(out, "<td>{}</td>",
                         level < first ? "-" : text_grouped(blame->causes[level][cause]).text);
    fputs("</tr>\n", out);
}

// NULL unless just one function of the profile fits.
static const Function *function_of(const Profile *profile, const Blame *blame)
{
    const Function *found = NULL;
    size_t count = 0;

    ARRAY_FOR_EACH (function, profile->functions) {
        if ((*function)->is_inlined == blame->is_inlined &&
            text_equals((*function)->name->text, blame->name->text) &&
            (!blame->kind || text_equals((*function)->file->text, blame->kind->text))) {
            found = *function;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

static void write_function_row(const Sources *sources, const Explanation *explanation,
                               const Blame *blame)
{
    const Page *page = sources->page;
    const Function *function = function_of(sources->shown->named, blame);
    const char *place = function ? labels_place(&sources->shown->labels, function) : NULL;

    fputs("<tr><th scope=\"row\">", page->out);
    if (function)
        link_function(sources, function, 0, "D1mr");
    else
        markup_write(page->out, "<code>{}</code>",
                     explanation_function_label(explanation, blame, page->names));
    markup_write(page->out, " <span class=\"place\">{}</span></th>", place ? place : "");
    write_cause_cells(page->out, blame, D1);
}

static void open_table(FILE *out, const char *label, const char *const *headings)
{
    markup_write(out,
                 "<div class=\"scroll\" tabindex=\"0\" role=\"group\" aria-label=\"{}\"><table>"
                 "<thead><tr><th scope=\"col\">{}</th>",
                 label, label);
    for (; *headings; headings++)
        markup_write(out, "<th scope=\"col\">{}</th>", *headings);
    fputs("</tr></thead><tbody>\n", out);
}

static void write_causes(const Sources *sources, const Explanation *explanation, uint64_t total)
{
    const Page *page = sources->page;

    open_table(page->out, "Misses by cause",
               (const char *const[]){"D1 cold", "D1 capacity", "D1 conflict", "LL cold",
                                     "LL capacity", "LL conflict", NULL});
    fputs("<tr><th scope=\"row\">(all data)</th>", page->out);
    write_cause_cells(page->out, &explanation->data_total, D1);
    fputs("<tr><th scope=\"row\">(all instructions)</th>", page->out);
    write_cause_cells(page->out, &explanation->fetch_total, LL);
    for (size_t i = 0; is_shown(&explanation->functions, i, total); i++)
        write_function_row(sources, explanation, explanation->functions.items[i]);
    fputs("</tbody></table></div>\n", page->out);
}

static void write_data(const Sources *sources, const Explanation *explanation, uint64_t total)
{
    FILE *out = sources->page->out;

    open_table(out, "Misses by data", (const char *const[]){"D1", "LL", NULL});
    for (size_t i = 0; is_shown(&explanation->data, i, total); i++) {
        const Blame *data = explanation->data.items[i];
        fputs("<tr><th scope=\"row\">", out);
        link_lines_in(sources, sentences_name_data(data), NULL, NULL);
        fputs("</th>", out);
        for (CacheLevel level = 0; level < LEVELS; level++)
            markup_write(
                out, "<td>{}<small>{}</small></td>", text_grouped(data->misses[level]).text,
                text_percentage(data->misses[level], explanation->data_total.misses[level], 1)
                    .text);
        fputs("</tr>\n", out);
    }
    fputs("</tbody></table></div>\n", out);
}

void misses_write(Page *page, const Sources *sources)
{
    Explanation explanation = explanation_read(sources->shown->named);
    uint64_t total = explanation.data_total.misses[D1];

    write_sharing(page, sources, &explanation.sharing);
    if (total) {
        page_begin_section(page, "misses", "Why it misses");
        for (size_t i = 0; is_shown(&explanation.lines, i, explanation.weight_of_lines); i++)
            write_line(sources, &explanation, (const LineBlame *)explanation.lines.items[i]);
        write_causes(sources, &explanation, total);
        write_data(sources, &explanation, total);
    }
    explanation_free(&explanation);
}
