#include "cli/render/explain_json.h"

#include "base/text.h"
#include "cli/output/quoting.h"
#include "cli/output/sheet.h"
#include "cli/profile/estimates.h"
#include "cli/render/data_table.h"
#include "cli/render/explain_sharing.h"

static Sheet begin_list(FILE *out, const char *key, const char *const *columns)
{
    Sheet sheet = {out, .style = {.format = OUTPUT_JSON}};

    json_document_key(out, key);
    for (; *columns; columns++)
        sheet_column(&sheet, *columns, "", ALIGN_LEFT);
    return sheet;
}

static void add_count_if(Sheet *sheet, bool is_known, uint64_t count)
{
    if (is_known)
        sheet_count(sheet, count);
    else
        sheet_absent(sheet, "");
}

static void add_line(Sheet *sheet, const LineBlame *line, NameStyle names)
{
    const MissDelays *delays = &line->delays;
    char *function = name_styled(line->blame.name->text, names);

    sheet_text(sheet, function);
    host_free(function);
    data_table_add_name(sheet, line->file);
    data_table_add_ordinal(sheet, line->number);
    sheet_text(sheet, line->blame.kind->text);
    for (CacheLevel level = 0; level < LEVELS; level++)
        for (Cause cause = 0; cause < CAUSES; cause++)
            sheet_count(sheet, line->blame.causes[level][cause]);
    sheet_count(sheet, line->bytes_fetched);
    sheet_count(sheet, line->bytes_used);
    data_table_add_ordinal(sheet, line->stride);
    sheet_count(sheet, line->stride_misses);
    for (CacheLevel level = 0; level < LEVELS; level++)
        add_count_if(sheet, !delays->is_unknown, delays->prefetched[level]);
    add_count_if(sheet, !delays->is_unknown, delays->tlb_misses);
    data_table_add_ordinal(sheet, line->cycles);
}

static void write_lines(FILE *out, const BlameList *lines, NameStyle names, bool marks_inlined)
{
    Sheet sheet = begin_list(out, "missing_lines",
                             TEXTS("function", "file", "line", "access", "D1_cold", "D1_capacity",
                                   "D1_conflict", "LL_cold", "LL_capacity", "LL_conflict",
                                   "bytes_fetched", "bytes_used", "stride", "stride_misses", "D1pf",
                                   "DLpf", "TLBm", CYCLES_EVENT));

    if (marks_inlined)
        sheet_column(&sheet, INLINED_KEY, "", ALIGN_LEFT);
    ARRAY_FOR_EACH (line, *lines) {
        add_line(&sheet, (const LineBlame *)*line, names);
        if (marks_inlined)
            data_table_add_flag(&sheet, (*line)->is_inlined);
    }
    sheet_finish(&sheet);
}

static void add_data(Sheet *sheet, ExplainData data)
{
    sheet_text(sheet, data.kind->text);
    sheet_text(sheet, data.name->text);
}

static void write_data(FILE *out, const BlameList *lines)
{
    Sheet sheet =
        begin_list(out, "missed_data", TEXTS("missing_line", "data_kind", "data", "D1", "LL"));

    for (size_t i = 0; i < lines->count; i++) {
        ARRAY_FOR_EACH (data, ((const LineBlame *)lines->items[i])->data) {
            sheet_count(&sheet, i);
            add_data(&sheet, (ExplainData){(*data)->kind, (*data)->name});
            for (CacheLevel level = 0; level < LEVELS; level++)
                sheet_count(&sheet, (*data)->misses[level]);
        }
    }
    sheet_finish(&sheet);
}

static void write_findings(FILE *out, const ExplainedSharing *sharing)
{
    Sheet sheet = begin_list(
        out, "sharing",
        TEXTS("kind", "data_kind", "data", "line_size", "writes", "may_take_turns", "advice"));

    ARRAY_FOR_EACH (entry, sharing->findings) {
        const SharingFinding *finding = *entry;
        sheet_text(&sheet, explain_sharing_words[finding->kind]);
        add_data(&sheet, finding->data);
        sheet_count(&sheet, finding->line_size);
        sheet_count(&sheet, finding->writes);
        data_table_add_flag(&sheet, finding->may_take_turns);
        sheet_text(&sheet, explain_sharing_advice(finding));
    }
    sheet_finish(&sheet);
}

static void write_writers(FILE *out, const ExplainedSharing *sharing)
{
    Sheet sheet = begin_list(out, "sharing_writers",
                             TEXTS("sharing", "thread", "data_kind", "data", "first_byte",
                                   "last_byte", "writes", "source"));

    for (size_t i = 0; i < sharing->findings.count; i++) {
        ARRAY_FOR_EACH (entry, sharing->findings.items[i]->writers) {
            const ExplainWriter *writer = *entry;
            sheet_count(&sheet, i);
            data_table_add_ordinal(&sheet, writer->thread);
            add_data(&sheet, writer->data);
            sheet_count(&sheet, writer->first);
            sheet_count(&sheet, writer->last);
            sheet_count(&sheet, writer->writes);
            sheet_text(&sheet, writer->source->text);
        }
    }
    sheet_finish(&sheet);
}

void explain_json_write(FILE *out, const Explanation *explanation, NameStyle names,
                        bool marks_inlined)
{
    if (!explanation->lines.count && !explanation->sharing.findings.count)
        return;
    write_lines(out, &explanation->lines, names, marks_inlined);
    write_data(out, &explanation->lines);
    write_findings(out, &explanation->sharing);
    write_writers(out, &explanation->sharing);
}
