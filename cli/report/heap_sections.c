// Who holds the peak of the heap, and who churns it.
#include "cli/render/heap_tables.h"
#include "cli/render/labels.h"
#include "cli/report/links.h"
#include "cli/report/parts.h"

enum { MOST_OWNERS = 10, MOST_CHURNERS_BY_A_COLUMN = 8 };

static void write_row(const Sources *sources, const Table *table, const ColumnList *columns,
                      const Row *row)
{
    FILE *out = sources->page->out;
    const Labels *labels = &sources->shown->labels;
    const char *place = row->position.line ? word_adopt(labels_position(labels, row->position))
                                           : labels_place(labels, row->function);

    fputs("<tr><th scope=\"row\">", out);
    link_function(sources, row->function, row->position.line,
                  table->profile->events.items[columns->items[0].event]->text);
    markup_write(out, " <span class=\"place\">{}</span></th>", place ? place : "");
    ARRAY_FOR_EACH (column, *columns) {
        NumberText share = text_percentage(column_count(*column, &row->figures),
                                           column_count(*column, &table->profile->totals), 1);
        markup_write(out, "<td style=\"--share:{}\">{}<small>{}</small></td>", share.text,
                     column_text(table->profile, *column, &row->figures).text, share.text);
    }
    fputs("</tr>\n", out);
}

static void write_table(const Sources *sources, const ColumnList *columns, size_t key_count,
                        size_t most)
{
    const Page *page = sources->page;
    const Profile *profile = sources->shown->named;
    Table table = heap_main_owners(profile, columns, key_count, most);

    fputs("<div class=\"scroll owners\"><table><thead><tr><th scope=\"col\">owner</th>", page->out);
    ARRAY_FOR_EACH (column, *columns)
        markup_write(page->out, "<th scope=\"col\">{}</th>",
                     heap_event_meaning(profile->events.items[column->event]->text));
    fputs("</tr></thead><tbody>\n", page->out);
    ARRAY_FOR_EACH (row, table.rows)
        write_row(sources, &table, columns, *row);
    fputs("</tbody></table></div>\n", page->out);
    if (table.hidden_rows)
        markup_write(page->out, "<p class=\"remark\">The table leaves out {}.</p>\n",
                     word_counted(table.hidden_rows, "smaller owner"));
    table_free(&table);
}

static bool has_any(const Profile *profile, const ColumnList *columns)
{
    return columns->count && column_count(columns->items[0], &profile->totals);
}

void heap_sections_write(Page *page, const Sources *sources)
{
    const Profile *profile = sources->shown->named;
    ColumnList held = heap_columns(profile, HEAP_EVENTS(HEAP_PEAK, HEAP_LIVE, HEAP_LEAKED));
    ColumnList churned = heap_columns(
        profile, HEAP_EVENTS(HEAP_ALLOCATIONS, HEAP_TEMPORARY, HEAP_BYTES, HEAP_COPIED));

    timeline_write(page, profile);
    if (has_any(profile, &held)) {
        page_begin_section(page, "peak", "Heap peak");
        write_table(sources, &held, 1, MOST_OWNERS);
        flame_graph_write(page, sources->shown, held.items[0].event);
    }
    if (has_any(profile, &churned)) {
        page_begin_section(page, "churn", "Churn");
        fputs("<p class=\"remark\">A temporary block is freed before its thread allocates "
              "another.</p>\n",
              page->out);
        write_table(sources, &churned, churned.count, MOST_CHURNERS_BY_A_COLUMN);
        flame_graph_write(page, sources->shown, churned.items[0].event);
    }
    ARRAY_FREE(held);
    ARRAY_FREE(churned);
}
