#include "cli/render/data_table.h"

#include <math.h>

#include "cli/output/quoting.h"
#include "cli/profile/decimals.h"
#include "cli/profile/estimates.h"
#include "cli/profile/extra_events.h"
#include "cli/profile/threads.h"

#define SAMPLED_SHARE_KEY "sampled-share"

enum { DECIMALS = 4 };

static const struct {
    Field field;
    const char *key;
} keys[] = {
    {FIELD_DEPTH, "depth"},
    {FIELD_THREAD, "thread"},
    {FIELD_CALLER, "caller"},
    {FIELD_CALLER, "caller_file"},
    {FIELD_CALLER, "caller_object"},
    {FIELD_FUNCTION, "function"},
    {FIELD_FILE, "file"},
    {FIELD_LINE, "line"},
    {FIELD_OBJECT, "object"},
    {FIELD_CALL_SITE, "call_file"},
    {FIELD_CALL_SITE, "call_line"},
    {FIELD_SOURCE, "source"},
};

// A profile may give an event the name of a field.
static const char *key_of(const Profile *profile, Column column)
{
    const char *name = column_name(profile, column);

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (text_equals(name, keys[i].key))
            return word_format("self:%s", name);
    return name;
}

// Empty where there is none.
static NumberText plain_number(const Profile *profile, Column column, const Figures *figures)
{
    NumberText number = {""};

    if (column.kind == COLUMN_RATE) {
        double percent = estimates_percent(&profile->rates.items[column.event], figures->self);
        if (!isnan(percent))
            snprintf(number.text, sizeof number.text, "%.*f", DECIMALS, percent);
    } else if (column.kind != COLUMN_PER_CALL) {
        number = decimals_plain(column_count(column, figures), column_decimals(profile, column));
    } else if (figures->calls && figures != &profile->totals) {
        NumberText grouped = column_text(profile, column, figures);
        for (size_t from = 0, to = 0; grouped.text[from]; from++)
            if (grouped.text[from] != ',')
                number.text[to++] = grouped.text[from];
    }
    return number;
}

void data_table_add_name(Sheet *sheet, const Name *name)
{
    sheet_text(sheet, name && profile_knows(name) ? name->text : NULL);
}

void data_table_add_ordinal(Sheet *sheet, uint64_t number)
{
    if (number)
        sheet_count(sheet, number);
    else
        sheet_absent(sheet, "");
}

void data_table_add_flag(Sheet *sheet, bool value)
{
    sheet_number(sheet, "", value ? "true" : "false");
}

static const Name *file_of(const Page *page, const Row *row)
{
    if (row->position.file && !(page->fields & FIELD_CALL_SITE))
        return row->position.file;
    return row->function ? row->function->file : NULL;
}

// In the order of the keys.
static void add_fields(Sheet *sheet, const Page *page, const Labels *labels, const Row *row)
{
    const char *no_function = row->kind == ROW_GAP ? GAP_LABEL : NULL;

    if (page->fields & FIELD_DEPTH)
        sheet_count(sheet, row->depth);
    if (page->fields & FIELD_THREAD)
        data_table_add_ordinal(sheet, (row->parent ? row->parent : row)->thread);
    if (page->fields & FIELD_CALLER) {
        sheet_text(sheet, labels_name(labels, row->caller));
        data_table_add_name(sheet, row->caller->file);
        data_table_add_name(sheet, row->caller->object);
    }
    if (page->fields & FIELD_FUNCTION)
        sheet_text(sheet, row->function ? labels_name(labels, row->function) : no_function);
    if (page->fields & FIELD_FILE)
        data_table_add_name(sheet, file_of(page, row));
    if (page->fields & FIELD_LINE)
        data_table_add_ordinal(sheet, row->position.line);
    if (page->fields & FIELD_OBJECT)
        data_table_add_name(sheet, row->function ? row->function->object : row->object);
    if (page->fields & FIELD_CALL_SITE) {
        data_table_add_name(sheet, row->position.file);
        data_table_add_ordinal(sheet, row->position.line);
    }
    if (page->fields & FIELD_SOURCE)
        sheet_text(sheet, row->text);
}

static void add_figures(Sheet *sheet, const Page *page, const Row *row)
{
    const Profile *profile = page->table->profile;
    const Figures *figures = &row->figures;

    ARRAY_FOR_EACH (column, *page->columns) {
        NumberText number = plain_number(profile, *column, figures);
        if (*number.text && row_has_column(row, *column))
            sheet_number(sheet, number.text, number.text);
        else
            sheet_absent(sheet, "");
        if (column_is_sampled(profile, *column))
            sheet_real(sheet, column_share(profile, *column, figures), DECIMALS, "");
    }
}

void data_table_write(FILE *out, const Page *page)
{
    const Profile *profile = page->table->profile;
    Sheet sheet = {out, .style = page->style};
    Labels labels = page_labels(page);
    unsigned marks = data_table_marks_inlined(profile) ? page->fields : 0;
    bool names_threads = page->fields & FIELD_THREAD && profile->thread_names.count;

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (page->fields & keys[i].field)
            sheet_column(&sheet, keys[i].key, "", ALIGN_LEFT);
    ARRAY_FOR_EACH (column, *page->columns) {
        sheet_column(&sheet, key_of(profile, *column), "", ALIGN_RIGHT);
        if (column_is_sampled(profile, *column))
            sheet_column(&sheet, SAMPLED_SHARE_KEY, "", ALIGN_RIGHT);
    }
    if (marks & FIELD_CALLER)
        sheet_column(&sheet, "caller_" INLINED_KEY, "", ALIGN_LEFT);
    if (marks & FIELD_FUNCTION)
        sheet_column(&sheet, INLINED_KEY, "", ALIGN_LEFT);
    if (names_threads)
        sheet_column(&sheet, "thread_name", "", ALIGN_LEFT);
    ARRAY_FOR_EACH (row, page->table->rows) {
        if (page->fields & FIELD_SOURCE && (*row)->kind != ROW_SOURCE) // So that the rows add up.
            continue;
        add_fields(&sheet, page, &labels, *row);
        add_figures(&sheet, page, *row);
        if (marks & FIELD_CALLER)
            data_table_add_flag(&sheet, (*row)->caller->is_inlined);
        if (marks & FIELD_FUNCTION)
            data_table_add_flag(&sheet, (*row)->function && (*row)->function->is_inlined);
        if (names_threads)
            sheet_text(&sheet,
                       threads_name_of(profile, ((*row)->parent ? (*row)->parent : *row)->thread));
    }
    sheet_finish(&sheet);
    labels_free(&labels);
}

void data_table_write_names(FILE *out, const char *key, const NameList *names)
{
    TextList texts = {0};

    ARRAY_FOR_EACH (name, *names)
        ARRAY_PUSH(texts, (*name)->text);
    json_document_texts(out, key, texts);
    ARRAY_FREE(texts);
}

static void write_totals(FILE *out, const Page *page)
{
    const Profile *profile = page->table->profile;

    json_document_key(out, "totals");
    ARRAY_FOR_EACH (column, *page->columns) {
        NumberText number = plain_number(profile, *column, &profile->totals);
        fputs(column == page->columns->items ? "{" : ", ", out);
        quote_json(out, key_of(profile, *column));
        fprintf(out, ": %s", *number.text ? number.text : "null");
    }
    fputc('}', out);
}

static void write_events(FILE *out, const char *key, const Profile *profile, bool are_extra)
{
    NameList names = {0};

    for (size_t event = 0; event < profile->events.count; event++)
        if (extra_events_include(profile, event) == are_extra)
            ARRAY_PUSH(names, profile->events.items[event]);
    data_table_write_names(out, key, &names);
    ARRAY_FREE(names);
}

void data_table_write_formula(FILE *out, const Profile *profile)
{
    json_document_text(out, "cycles_formula",
                       profile->cycles_event ? estimates_formula(profile) : NULL);
    json_document_text(out, "cycles_caveat", estimates_caveat(profile));
}

void data_table_write_summary(FILE *out, const Page *page)
{
    const Profile *profile = page->table->profile;

    json_document_text(out, "command", profile->command ? profile->command->text : NULL);
    json_document_number(out, "parts", profile->part_count);
    data_table_write_names(out, "descriptions", &profile->descriptions);
    write_events(out, "events", profile, false);
    write_events(out, "extra_events", profile, true);
    data_table_write_formula(out, profile);
    write_totals(out, page);
    json_document_number(out, "hidden_rows", page->table->hidden_rows);
}
