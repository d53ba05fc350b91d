#include "cli/compare/change_table.h"

#include "cli/compare/change_text.h"
#include "cli/output/quoting.h"
#include "cli/output/sheet.h"
#include "cli/profile/decimals.h"
#include "cli/profile/estimates.h"
#include "cli/render/data_table.h"
#include "cli/render/labels.h"
#include "cli/render/page.h"

enum { JSON_VERSION = 1 };

const char *const grouping_names[] = {"function", "file", "object", "line", "edge", NULL};

typedef struct {
    FILE *out;
    const Changes *changes;
    Style style;
    Labels labels;
    bool is_for_people;
    bool has_counts; // Beside the changes. People get them only where there is room.
    bool has_status;
} Printer;

static const Profile *joint_of(const Printer *printer)
{
    return &printer->changes->lineup->joint;
}

static const char *status_of(const Change *change)
{
    return !change->is_in[BEFORE] ? "new" : !change->is_in[AFTER] ? "vanished" : NULL;
}

static void add_name_column(Sheet *sheet, const char *key)
{
    sheet_column(sheet, key, key, ALIGN_LEFT);
}

static void add_subject_columns(Sheet *sheet, Grouping grouping)
{
    static const char *const keys[][7] = {
        [BY_FUNCTION] = {"function", "file", "object"},
        [BY_FILE] = {"file"},
        [BY_OBJECT] = {"object"},
        [BY_LINE] = {"function", "file", "line"},
        [BY_EDGE] = {"caller", "caller_file", "caller_object", "function", "file", "object"},
    };

    for (const char *const *key = keys[grouping]; *key; key++)
        add_name_column(sheet, *key);
}

static Sheet open_sheet(const Printer *printer)
{
    Sheet sheet = {.out = printer->out, .style = printer->style};

    if (!printer->is_for_people)
        add_subject_columns(&sheet, printer->changes->grouping);
    ARRAY_FOR_EACH (column, *printer->changes->columns) {
        const char *name = column_name(joint_of(printer), *column);
        sheet_column(&sheet, word_format("%s:change", name), name, ALIGN_RIGHT);
        if (printer->is_for_people) {
            sheet_column(&sheet, "", "", ALIGN_RIGHT);
            sheet_column_is_optional(&sheet);
        }
        if (printer->has_counts) {
            sheet_column(&sheet, word_format("%s:before", name), "before", ALIGN_RIGHT);
            sheet_column(&sheet, word_format("%s:after", name), "after", ALIGN_RIGHT);
        }
    }
    if (printer->has_status)
        sheet_column(&sheet, "status", "", ALIGN_LEFT);
    if (printer->is_for_people)
        add_name_column(&sheet, grouping_names[printer->changes->grouping]);
    return sheet;
}

static unsigned decimals_of(const Printer *printer, size_t column)
{
    return column_decimals(joint_of(printer), printer->changes->columns->items[column]);
}

static NumberText amount_of(const Printer *printer, size_t column, uint64_t count)
{
    return column_amount(joint_of(printer), printer->changes->columns->items[column], count);
}

// Programs get no plus sign.
static void add_number(const Printer *printer, Sheet *sheet, size_t column, const char *sign,
                       uint64_t size)
{
    unsigned decimals = decimals_of(printer, column);
    char *shown = text_join(sign, amount_of(printer, column, size).text, NULL);
    char *plain = text_join(sign + (*sign == '+'), decimals_plain(size, decimals).text, NULL);

    sheet_number(sheet, shown, plain);
    host_free(plain);
    host_free(shown);
}

static void add_figures(const Printer *printer, Sheet *sheet, const Change *change)
{
    for (size_t column = 0; column < printer->changes->columns->count; column++) {
        uint64_t before = change->counts[column][BEFORE], after = change->counts[column][AFTER];
        Colour colour = after > before ? COLOUR_RED : after < before ? COLOUR_GREEN : COLOUR_FAINT;
        sheet_colour(sheet, colour);
        add_number(printer, sheet, column, change_sign(before, after), change_size(before, after));
        if (printer->is_for_people) {
            sheet_colour(sheet, colour);
            sheet_text(sheet, before && before != after ? change_percentage(before, after) : NULL);
        }
        if (printer->has_counts) {
            add_number(printer, sheet, column, "", before);
            add_number(printer, sheet, column, "", after);
        }
    }
    if (printer->has_status) {
        sheet_colour(sheet, COLOUR_YELLOW);
        sheet_text(sheet, status_of(change));
    }
}

// For host_free.
static char *label_of(const Printer *printer, const Subject *subject)
{
    if (!subject->function)
        return text_join(subject->place->text, NULL);

    bool is_brief = subject->caller || subject->place;
    char *function = labels_function(&printer->labels, subject->function, is_brief);
    if (!is_brief)
        return function;

    char *start = subject->caller ? labels_function(&printer->labels, subject->caller, true)
                                  : labels_position(&printer->labels,
                                                    (Position){subject->place, subject->line});
    char *label = subject->caller ? text_join(start, " -> ", function, NULL)
                                  : text_join(start, " (", function, ")", NULL);
    host_free(start);
    host_free(function);
    return label;
}

static void add_function(const Printer *printer, Sheet *sheet, const Function *function)
{
    sheet_text(sheet, labels_name(&printer->labels, function));
    data_table_add_name(sheet, function->file);
    data_table_add_name(sheet, function->object);
}

static void add_subject(const Printer *printer, Sheet *sheet, const Subject *subject)
{
    if (!subject->function) {
        data_table_add_name(sheet, subject->place);
    } else if (subject->place) {
        sheet_text(sheet, labels_name(&printer->labels, subject->function));
        data_table_add_name(sheet, subject->place);
        data_table_add_ordinal(sheet, subject->line);
    } else {
        if (subject->caller)
            add_function(printer, sheet, subject->caller);
        add_function(printer, sheet, subject->function);
    }
}

static void add_row(const Printer *printer, Sheet *sheet, const Change *row)
{
    if (!printer->is_for_people)
        add_subject(printer, sheet, &row->subject);
    add_figures(printer, sheet, row);
    if (printer->is_for_people) {
        char *label = label_of(printer, &row->subject);
        sheet_text(sheet, label);
        host_free(label);
        if (printer->style.width && printer->changes->grouping == BY_FUNCTION)
            sheet_shorten_with(sheet, labels_shortened, &printer->labels, row->subject.function);
    }
}

static void write_rows(const Printer *printer)
{
    Sheet sheet = open_sheet(printer);

    if (printer->is_for_people) {
        add_figures(printer, &sheet, printer->changes->totals);
        sheet_colour(&sheet, COLOUR_BOLD);
        sheet_text(&sheet, TOTALS_LABEL);
    }
    if (printer->style.format == OUTPUT_TEXT && printer->changes->rows.count)
        for (size_t column = 0; column < sheet.columns.count; column++)
            sheet_text(&sheet, NULL);
    ARRAY_FOR_EACH (row, printer->changes->rows)
        add_row(printer, &sheet, *row);
    sheet_finish(&sheet);
}

// "Before: a.out.1 (./demo), Ir 1,200"
static void write_source(const Printer *printer, const char *heading, Side side)
{
    const Changes *changes = printer->changes;
    const Profile *profile = changes->lineup->profiles[side];

    page_write_remark(
        printer->out, &printer->style,
        word_format("%s %s%s, %s %s", heading, profile->source->text,
                    profile->command ? word_format(" (%s)", profile->command->text) : "",
                    column_name(joint_of(printer), changes->columns->items[0]),
                    amount_of(printer, 0, changes->totals->counts[0][side]).text));
}

static void write_for_people(const Printer *printer)
{
    const Changes *changes = printer->changes;
    const Profile *after = changes->lineup->profiles[AFTER];

    write_source(printer, "Before:", BEFORE);
    write_source(printer, "After: ", AFTER);
    ARRAY_FOR_EACH (note, joint_of(printer)->descriptions)
        page_write_remark(printer->out, &printer->style, (*note)->text);
    ARRAY_FOR_EACH (column, *changes->columns) {
        if (column->kind != COLUMN_CALLS && after->cycles_event &&
            changes->lineup->events[AFTER].items[column->event] == after->cycles_event) {
            page_write_remark(printer->out, &printer->style,
                              word_format(CYCLES_EVENT " = %s", estimates_formula(after)));
            if (estimates_caveat(after))
                page_write_remark(printer->out, &printer->style, estimates_caveat(after));
            break;
        }
    }
    fputc('\n', printer->out);
    write_rows(printer);
    if (changes->hidden_count)
        fprintf(printer->out, "\n%s below the threshold\n",
                word_counted(changes->hidden_count, "more change"));
    else if (!changes->rows.count)
        fprintf(printer->out, "\nNo %s changed in these columns\n",
                grouping_names[changes->grouping]);
}

static void write_json_source(const Printer *printer, const char *key, Side side)
{
    const Profile *profile = printer->changes->lineup->profiles[side];

    json_document_key(printer->out, key);
    fputs("{\"file\": ", printer->out);
    quote_json(printer->out, profile->source->text);
    fputs(", \"command\": ", printer->out);
    quote_json(printer->out, profile->command ? profile->command->text : NULL);
    fputc('}', printer->out);
}

static void write_json_totals(const Printer *printer)
{
    const Changes *changes = printer->changes;

    json_document_key(printer->out, "totals");
    for (size_t column = 0; column < changes->columns->count; column++) {
        const char *name = column_name(joint_of(printer), changes->columns->items[column]);
        uint64_t before = changes->totals->counts[column][BEFORE];
        uint64_t after = changes->totals->counts[column][AFTER];
        const struct {
            const char *suffix, *sign;
            uint64_t size;
        } members[] = {{"change", after < before ? "-" : "", change_size(before, after)},
                       {"before", "", before},
                       {"after", "", after}};
        for (size_t i = 0; i < COUNT_OF(members); i++) {
            fputs(column || i ? ", " : "{", printer->out);
            quote_json(printer->out, word_format("%s:%s", name, members[i].suffix));
            fprintf(printer->out, ": %s%s", members[i].sign,
                    decimals_plain(members[i].size, decimals_of(printer, column)).text);
        }
    }
    fputc('}', printer->out);
}

static void write_json(const Printer *printer)
{
    FILE *out = printer->out;

    json_document_open(out, "grindkit diff", JSON_VERSION);
    write_json_source(printer, "before", BEFORE);
    write_json_source(printer, "after", AFTER);
    data_table_write_names(out, "notes", &joint_of(printer)->descriptions);
    data_table_write_formula(out, printer->changes->lineup->profiles[AFTER]);
    json_document_text(out, "view", grouping_names[printer->changes->grouping]);
    write_json_totals(printer);
    json_document_number(out, "hidden_rows", printer->changes->hidden_count);
    json_document_key(out, "rows");
    write_rows(printer);
    json_document_close(out);
}

void change_table_write(FILE *out, const Changes *changes, Style style, NameStyle names)
{
    Printer printer = {out, changes, style, labels_of(&changes->lineup->joint, names),
                       .is_for_people = style_is_for_people(&style)};

    printer.has_counts = !printer.is_for_people || changes->columns->count == 1;
    printer.has_status = !printer.is_for_people;
    ARRAY_FOR_EACH (row, changes->rows)
        printer.has_status |= status_of(*row) != NULL;

    if (printer.is_for_people)
        write_for_people(&printer);
    else if (style.format == OUTPUT_JSON)
        write_json(&printer);
    else
        write_rows(&printer);
    labels_free(&printer.labels);
}
