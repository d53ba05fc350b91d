#include "cli/render/data_table.h"

#include <math.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "cli/output/quoting.h"
#include "cli/output/sheet.h"
#include "cli/profile/decimals.h"
#include "cli/profile/estimates.h"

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

// For host_free. A profile may give an event the name of a field.
static char *key_of(const Profile *profile, Column column)
{
    char *name = column_name(profile, column);

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (text_equals(name, keys[i].key)) {
            host_free(name);
            return text_join("self:", keys[i].key, NULL);
        }
    }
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

static void add_name(Sheet *sheet, const Name *name)
{
    sheet_text(sheet, name && !text_equals(name->text, PROFILE_UNKNOWN_NAME) ? name->text : NULL);
}

static void add_ordinal(Sheet *sheet, uint64_t number)
{
    if (number)
        sheet_count(sheet, number);
    else
        sheet_absent(sheet, "");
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
        add_ordinal(sheet, (row->parent ? row->parent : row)->thread);
    if (page->fields & FIELD_CALLER) {
        sheet_text(sheet, labels_name(labels, row->caller));
        add_name(sheet, row->caller->file);
        add_name(sheet, row->caller->object);
    }
    if (page->fields & FIELD_FUNCTION)
        sheet_text(sheet, row->function ? labels_name(labels, row->function) : no_function);
    if (page->fields & FIELD_FILE)
        add_name(sheet, file_of(page, row));
    if (page->fields & FIELD_LINE)
        add_ordinal(sheet, row->position.line);
    if (page->fields & FIELD_OBJECT)
        add_name(sheet, row->function ? row->function->object : row->object);
    if (page->fields & FIELD_CALL_SITE) {
        add_name(sheet, row->position.file);
        add_ordinal(sheet, row->position.line);
    }
    if (page->fields & FIELD_SOURCE)
        sheet_text(sheet, row->text);
}

static void add_figures(Sheet *sheet, const Page *page, const Figures *figures)
{
    const Profile *profile = page->table->profile;

    ARRAY_FOR_EACH (column, *page->columns) {
        NumberText number = plain_number(profile, *column, figures);
        if (*number.text)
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

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (page->fields & keys[i].field)
            sheet_column(&sheet, keys[i].key, "", ALIGN_LEFT);
    ARRAY_FOR_EACH (column, *page->columns) {
        char *key = key_of(profile, *column);
        sheet_column(&sheet, key, "", ALIGN_RIGHT);
        if (column_is_sampled(profile, *column))
            sheet_column(&sheet, SAMPLED_SHARE_KEY, "", ALIGN_RIGHT);
        host_free(key);
    }
    ARRAY_FOR_EACH (row, page->table->rows) {
        if (page->fields & FIELD_SOURCE && (*row)->kind != ROW_SOURCE) // So that the rows add up.
            continue;
        add_fields(&sheet, page, &labels, *row);
        add_figures(&sheet, page, &(*row)->figures);
    }
    sheet_finish(&sheet);
    labels_free(&labels);
}

static void write_names(FILE *out, const char *key, const Name *const *names, size_t count)
{
    ARRAY(const char *) texts = {0};

    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(texts, names[i]->text);
    json_document_texts(out, key, texts.items, count);
    ARRAY_FREE(texts);
}

static void write_totals(FILE *out, const Page *page)
{
    const Profile *profile = page->table->profile;

    json_document_key(out, "totals");
    ARRAY_FOR_EACH (column, *page->columns) {
        char *key = key_of(profile, *column);
        NumberText number = plain_number(profile, *column, &profile->totals);
        fputs(column == page->columns->items ? "{" : ", ", out);
        quote_json(out, key);
        fprintf(out, ": %s", *number.text ? number.text : "null");
        host_free(key);
    }
    fputc('}', out);
}

void data_table_write_summary(FILE *out, const Page *page)
{
    const Profile *profile = page->table->profile;
    char *formula = profile->cycles_event ? estimates_formula(profile) : NULL;

    json_document_key(out, "command");
    quote_json(out, profile->command ? profile->command->text : NULL);
    json_document_key(out, "parts");
    fputs(text_decimal(profile->part_count).text, out);
    write_names(out, "descriptions", profile->descriptions.items, profile->descriptions.count);
    write_names(out, "events", profile->events.items, profile->events.count);
    json_document_key(out, "cycles_formula");
    quote_json(out, formula);
    write_totals(out, page);
    json_document_key(out, "hidden_rows");
    fputs(text_decimal(page->table->hidden_rows).text, out);
    host_free(formula);
}
