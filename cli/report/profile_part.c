#include "cli/compare/change_text.h"
#include "cli/flame/svg.h"
#include "cli/profile/estimates.h"
#include "cli/profile/inlined_frames.h"
#include "cli/report/data.h"
#include "cli/report/parts.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

static const char *kind_of(const Profile *profile)
{
    if (profile_is_sampled(profile))
        return "samples";
    if (profile_is_heap(profile))
        return "heap profile";
    return profile_has_call_graph(profile) ? "call profile" : "cache profile";
}

static const char *tile_name(const Profile *profile, Column column)
{
    return column.kind == COLUMN_SELF ? profile->events.items[column.event]->text
                                      : column_name(profile, column);
}

static void write_totals(FILE *out, const Profile *profile, const ColumnList *columns)
{
    fputs("<dl class=\"tiles\">\n", out);
    ARRAY_FOR_EACH (column, *columns) {
        if (column->kind == COLUMN_INCLUSIVE || column->kind == COLUMN_PER_CALL)
            continue;
        const char *name = tile_name(profile, *column);
        html_tile(out, name, column_shown(profile, *column, &profile->totals).text,
                  event_meaning(name), false);
    }
    fputs("</dl>\n<ul class=\"facts\">\n", out);
    if (profile->part_count > 1)
        markup_write(out, "<li>Sum of {} profiles</li>\n", text_grouped(profile->part_count).text);
    ARRAY_FOR_EACH (description, profile->descriptions)
        markup_write(out, "<li>{}</li>\n", (*description)->text);
    if (profile->cycles_event)
        markup_write(out, "<li>" CYCLES_EVENT " = {}</li>\n", estimates_formula(profile));
    if (estimates_caveat(profile))
        markup_write(out, "<li>{}</li>\n", estimates_caveat(profile));
    fputs("</ul>\n", out);
}

static void write_change_tile(FILE *out, const Shown *shown, size_t index)
{
    const Profile *joint = shown->named;
    Column column = shown->columns.items[index];
    uint64_t before = shown_count(shown, BEFORE, NULL, index);
    uint64_t after = shown_count(shown, AFTER, NULL, index);
    const char *name = tile_name(joint, column);
    NumberText last = column_amount(joint, column, after);

    if (before == after) {
        html_tile(out, name, last.text, "same", false);
        return;
    }
    markup_write(out,
                 "<div class=\"tile\"><dt>{}</dt><dd class=\"{}\">{}{} <small>{}</small></dd>"
                 "<dd class=\"remark\">{} \u2192 {}</dd></div>\n",
                 name, after > before ? "more" : "less", change_sign(before, after),
                 column_amount(joint, column, change_size(before, after)).text,
                 before ? change_percentage(before, after) : "",
                 column_amount(joint, column, before).text, last.text);
}

static void write_rate_tile(FILE *out, const Shown *shown, size_t index)
{
    html_tile(out, column_name(shown->named, shown->columns.items[index]),
              word_format("%s \u2192 %s", shown_rate(shown, BEFORE, NULL, index).text,
                          shown_rate(shown, AFTER, NULL, index).text),
              NULL, false);
}

static void write_changed_totals(FILE *out, const Shown *shown)
{
    static const char *const side_names[SIDES] = {"Before", "After"};

    fputs("<dl class=\"tiles\">\n", out);
    for (size_t index = 0; index < shown->columns.count; index++)
        if (shown->columns.items[index].kind == COLUMN_RATE)
            write_rate_tile(out, shown, index);
        else if (shown->columns.items[index].kind != COLUMN_INCLUSIVE)
            write_change_tile(out, shown, index);
    fputs("</dl>\n<ul class=\"facts\">\n", out);
    FOR_EACH_SIDE (side, shown)
        if (shown->profiles[side]->command)
            markup_write(out, "<li>{}: <code>{}</code></li>\n", side_names[side],
                         shown->profiles[side]->command->text);
    fputs("</ul>\n", out);
    ARRAY_FOR_EACH (description, shown->named->descriptions)
        html_notice(out, (*description)->text);
}

static void write_path_notes(FILE *out, const Shown *shown)
{
    const Profile *last = shown->profiles[AFTER];
    const char *caveat = inlined_frames_caveat(last, last->events.count - 1);

    if (caveat)
        markup_write(out, "<p class=\"remark\">{}.</p>\n", caveat);
    if (path_tree_is_estimated(&shown->paths))
        html_notice(out, GRAPH_ESTIMATE_NOTE ".");
    if (!profile_has_call_graph(shown->named))
        fputs("<p class=\"remark\">A profile without calls has paths only from a function into "
              "what was inlined there.</p>\n",
              out);
    if (shown->has_smaller_calls_folded)
        fputs("<p class=\"remark\">To keep the page quick, the cheapest paths count as "
              "<code>" PATH_TREE_REST "</code>.</p>\n",
              out);
}

void flame_graph_write(Page *page, const Shown *shown, size_t event)
{
    Graph graph = graph_of_tree(&shown->paths, event == NO_EVENT ? shown->main_event : event);

    write_path_notes(page->out, shown);
    markup_write(page->out, "<div class=\"flame-graph\" data-event=\"{}\">",
                 event == NO_EVENT ? "" : text_decimal(event).text);
    fputs("<div class=\"scroll graph\">\n", page->out);
    svg_write_embedded(page->out, &graph);
    fputs("</div></div>\n", page->out);
    graph_free(&graph);
}

static void begin_scripted_section(Page *page, const char *key, const char *heading)
{
    page_begin_section(page, key, heading);
    fputs("<noscript><p class=\"notice\">This needs scripts, which this browser does not run "
          "here.</p></noscript>\n",
          page->out);
}

static void write_sections(Page *page, const Shown *shown)
{
    Sources sources = sources_of(page, shown);
    bool has_heap_sections = !shown->lineup && shown_is_heap(shown);

    if (has_heap_sections)
        heap_sections_write(page, &sources);
    begin_scripted_section(page, "functions", "Functions");
    data_write(&sources);
    if (!shown->lineup)
        misses_write(page, &sources);
    if (shown->paths.nodes.count && !has_heap_sections) {
        page_begin_section(page, "paths", "Flame graph");
        flame_graph_write(page, shown, NO_EVENT);
    }
    if (shown->paths.nodes.count) {
        begin_scripted_section(page, "tree", "Call tree");
        write_path_notes(page->out, shown);
    }
    if (!shown->lineup)
        threads_section_write(page, shown->profiles[AFTER]);
    if (sources_have_lines(&sources)) {
        begin_scripted_section(page, "source", "Source");
        sources_write_omissions(&sources);
    }
    sources_free(&sources);
}

void profile_sections_write(Page *page, const Profile *profile)
{
    Shown shown;

    shown_open(&shown, profile, page->names);
    write_sections(page, &shown);
    shown_close(&shown);
}

void profile_part_write(Page *page, Profile *profile)
{
    estimates_add(profile);

    ColumnList columns = columns_offered(profile, FOR_FUNCTIONS);
    page_begin_part(page, kind_of(profile), profile->source->text,
                    profile->command ? profile->command->text : NULL);
    write_totals(page->out, profile, &columns);
    profile_sections_write(page, profile);
    page_end_part(page);
    ARRAY_FREE(columns);
}

void change_part_write(Page *page, const Lineup *lineup)
{
    Shown shown;

    shown_open_change(&shown, lineup, page->names);
    page_begin_part(page, shown_is_heap(&shown) ? "change of the heap" : "change",
                    word_format("%s \u2192 %s",
                                files_base_name(lineup->profiles[BEFORE]->source->text),
                                files_base_name(lineup->profiles[AFTER]->source->text)),
                    NULL);
    write_changed_totals(page->out, &shown);
    write_sections(page, &shown);
    page_end_part(page);
    shown_close(&shown);
}
