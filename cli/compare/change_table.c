#include "cli/compare/change_table.h"

#include <math.h>
#include <string.h>

#include "cli/compare/change_text.h"
#include "cli/output/quoting.h"
#include "cli/output/sheet.h"
#include "cli/profile/decimals.h"
#include "cli/profile/estimates.h"
#include "cli/render/data_table.h"
#include "cli/render/labels.h"
#include "cli/render/page.h"

enum { JSON_VERSION = 1, RATE_DECIMALS = 4 };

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

static bool is_rate(const Printer *printer, size_t column)
{
    return printer->changes->columns->items[column].kind == COLUMN_RATE;
}

static bool marks_inlined(const Printer *printer)
{
    Grouping grouping = printer->changes->grouping;

    return !printer->is_for_people && data_table_marks_inlined(joint_of(printer)) &&
           grouping != BY_FILE && grouping != BY_OBJECT;
}

static Sheet open_sheet(const Printer *printer)
{
    Sheet sheet = {.out = printer->out, .style = printer->style};

    if (!printer->is_for_people)
        add_subject_columns(&sheet, printer->changes->grouping);
    ARRAY_FOR_EACH (column, *printer->changes->columns) {
        const char *name = column_name(joint_of(printer), *column);
        sheet_column(&sheet, word_format("%s:change", name), name, ALIGN_RIGHT);
        if (printer->is_for_people && column->kind == COLUMN_RATE)
            continue;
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
    if (marks_inlined(printer) && printer->changes->grouping == BY_EDGE)
        add_name_column(&sheet, "caller_" INLINED_KEY);
    if (marks_inlined(printer))
        add_name_column(&sheet, INLINED_KEY);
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

static const char *rate_text(double percent)
{
    return word(column_rate_text(percent).text);
}

static const char *change_of_rate(double before, double after)
{
    return word_format("%s -> %s", rate_text(before), rate_text(after));
}

static void add_rate(const Printer *printer, Sheet *sheet, const Change *change, size_t column)
{
    double before = changes_rate(printer->changes, change, column, BEFORE);
    double after = changes_rate(printer->changes, change, column, AFTER);

    if (printer->is_for_people) {
        sheet_colour(sheet, after > before   ? COLOUR_RED
                            : after < before ? COLOUR_GREEN
                                             : COLOUR_FAINT);
        sheet_text(sheet, change_of_rate(before, after));
        return;
    }
    sheet_real(sheet, after - before, RATE_DECIMALS, "");
    sheet_real(sheet, before, RATE_DECIMALS, "");
    sheet_real(sheet, after, RATE_DECIMALS, "");
}

// A function that has become inlined has lost its calls; one that always was has none to count.
static bool is_uncounted(const Printer *printer, const Change *change, size_t column)
{
    const Function *function = change->subject.function;

    return printer->changes->columns->items[column].kind == COLUMN_CALLS && function &&
           !function_counts_calls(function) && !change->counts[column][BEFORE];
}

static void add_no_figures(const Printer *printer, Sheet *sheet)
{
    sheet_absent(sheet, "-");
    for (size_t more = printer->is_for_people + 2U * printer->has_counts; more; more--)
        sheet_absent(sheet, "");
}

static void add_figures(const Printer *printer, Sheet *sheet, const Change *change)
{
    for (size_t column = 0; column < printer->changes->columns->count; column++) {
        if (is_rate(printer, column)) {
            add_rate(printer, sheet, change, column);
            continue;
        }
        if (is_uncounted(printer, change, column)) {
            add_no_figures(printer, sheet);
            continue;
        }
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
    if (marks_inlined(printer) && row->subject.caller)
        data_table_add_flag(sheet, row->subject.caller->is_inlined);
    if (marks_inlined(printer))
        data_table_add_flag(sheet, row->subject.function->is_inlined);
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
                    is_rate(printer, 0)
                        ? rate_text(changes_rate(changes, changes->totals, 0, side))
                        : amount_of(printer, 0, changes->totals->counts[0][side]).text));
}

// "Miss rates: D1 6.65% -> 3.10%, LL 0.02% -> 0.02%"
static void write_rates(const Printer *printer)
{
    const Lineup *lineup = printer->changes->lineup;
    uint64_t totals[SIDES][MOST_EVENTS] = {0};
    const char *list = NULL;

    for (Side side = BEFORE; side < SIDES; side++)
        for (size_t event = 0; event < min_u64(lineup->joint.events.count, MOST_EVENTS); event++)
            totals[side][event] =
                lineup->profiles[side]->totals.self[lineup->events[side].items[event]];
    ARRAY_FOR_EACH (rate, lineup->joint.rates)
        list = word_append(list, ", ",
                           word_format("%.*s %s", (int)strcspn(rate->name, "-"), rate->name,
                                       change_of_rate(estimates_percent(rate, totals[BEFORE]),
                                                      estimates_percent(rate, totals[AFTER]))));
    if (list)
        page_write_remark(printer->out, &printer->style, word_format("Miss rates: %s", list));
}

static void write_for_people(const Printer *printer)
{
    const Changes *changes = printer->changes;
    const Profile *after = changes->lineup->profiles[AFTER];

    write_source(printer, "Before:", BEFORE);
    write_source(printer, "After: ", AFTER);
    write_rates(printer);
    ARRAY_FOR_EACH (note, joint_of(printer)->descriptions)
        page_write_remark(printer->out, &printer->style, (*note)->text);
    ARRAY_FOR_EACH (column, *changes->columns) {
        if (column->kind != COLUMN_CALLS && column->kind != COLUMN_RATE && after->cycles_event &&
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
    if (changes->is_cut_short)
        fprintf(printer->out, "\n%s not shown; --rows=all shows all\n",
                word_counted(changes->hidden_count, "smaller change"));
    else if (changes->hidden_count)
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

// The change, and the figures before and after, in JSON.
static const char *total_of(const Printer *printer, size_t column, size_t member)
{
    const Changes *changes = printer->changes;
    const uint64_t *counts = changes->totals->counts[column];

    if (is_rate(printer, column)) {
        double before = changes_rate(changes, changes->totals, column, BEFORE);
        double after = changes_rate(changes, changes->totals, column, AFTER);
        double value = (double[]){after - before, before, after}[member];
        return isnan(value) ? "null" : word_format("%.*f", RATE_DECIMALS, value);
    }
    uint64_t size = member ? counts[member - 1] : change_size(counts[BEFORE], counts[AFTER]);
    return word_format("%s%s", !member && counts[AFTER] < counts[BEFORE] ? "-" : "",
                       decimals_plain(size, decimals_of(printer, column)).text);
}

static void write_json_totals(const Printer *printer)
{
    static const char *const suffixes[] = {"change", "before", "after"};
    const ColumnList *columns = printer->changes->columns;

    json_document_key(printer->out, "totals");
    for (size_t column = 0; column < columns->count; column++) {
        const char *name = column_name(joint_of(printer), columns->items[column]);
        for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
            fputs(column || i ? ", " : "{", printer->out);
            quote_json(printer->out, word_format("%s:%s", name, suffixes[i]));
            fprintf(printer->out, ": %s", total_of(printer, column, i));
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
