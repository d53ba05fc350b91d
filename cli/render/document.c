#include "cli/render/document.h"

#include "cli/output/quoting.h"
#include "cli/render/data_table.h"
#include "cli/render/explain_json.h"
#include "cli/support/status.h"

enum { JSON_VERSION = 1 };

static void write_for_people(FILE *out, const Page *page)
{
    TextList omissions = page_omissions(page);

    fputc('\n', out);
    (page->style.format == OUTPUT_TEXT ? text_table_write : markdown_table_write)(out, page);
    if (omissions.count)
        fputc('\n', out);
    page_write_remarks(out, &page->style, omissions);
}

void document_open_json(FILE *out, const char *view, const Page *page)
{
    json_document_open(out, "grindkit annotate", JSON_VERSION);
    json_document_text(out, "view", view);
    data_table_write_summary(out, page);
    json_document_key(out, "rows");
}

static void write_json(FILE *out, const char *view, const Page *page, const Page *listing)
{
    // It may fail, so it comes before any output.
    Explanation explanation = explanation_read(page->table->profile);

    document_open_json(out, view, page);
    data_table_write(out, page);
    if (listing) {
        json_document_key(out, "source");
        data_table_write(out, listing);
    }
    explain_json_write(out, &explanation, page->names,
                       data_table_marks_inlined(page->table->profile));
    json_document_close(out);
    explanation_free(&explanation);
}

void document_write(FILE *out, const char *view, const Page *page, const Page *listing)
{
    bool is_data = !style_is_for_people(&page->style);
    size_t missing = listing ? listing->table->missing_files : 0;

    if (is_data && missing) // These formats have no row for such a file.
        give_warning(MISSING_SOURCE, word_counted(missing, "source file"));
    if (page->style.format == OUTPUT_CSV) {
        data_table_write(out, listing ? listing : page);
    } else if (page->style.format == OUTPUT_JSON) {
        write_json(out, view, page, listing);
    } else {
        page_write_remarks(out, &page->style, page_introduction(page->table->profile));
        write_for_people(out, page);
        if (listing)
            write_for_people(out, listing);
    }
}
