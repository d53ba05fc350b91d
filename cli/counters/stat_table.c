#include "cli/counters/stat_table.h"

#include <math.h>

#include "base/text.h"
#include "cli/counters/advice.h"
#include "cli/counters/comparison.h"
#include "cli/counters/paragraph.h"
#include "cli/output/quoting.h"
#include "cli/output/sheet.h"

#define UNAVAILABLE "unavailable"

enum { FORMAT_VERSION = 1 };

typedef struct {
    const char *name, *unit; // Plain counts have no unit.
    Reading hardware;
    Comparison comparison; // Zeroed if cachesim has no counterpart.
    double scale;          // From the value to the unit.
    int decimals;
} StatRow;

typedef ARRAY(StatRow) StatRows;

static StatRow ipc_row(const Reading *readings)
{
    const Reading *instructions = &readings[COUNTER_INSTRUCTIONS];
    const Reading *cycles = &readings[COUNTER_CYCLES];
    Reading ipc = {.value = reading_ratio(instructions, cycles), .running_share = 1};

    ipc.unavailable = cycles->unavailable ? cycles->unavailable : instructions->unavailable;
    if (!ipc.unavailable && isnan(ipc.value))
        ipc.unavailable = word(cycles->only_on == instructions->only_on
                                   ? "no cycles were counted"
                                   : "instructions and cycles cover different kinds of core");
    if (!ipc.unavailable && cycles->only_on)
        ipc.caveat = word_format("covers %s only", cycles->only_on);
    return (StatRow){"IPC", "insn per cycle", ipc, .scale = 1, .decimals = 2};
}

static StatRow counter_row(const StatResult *result, Counter counter)
{
    StatRow row = {counter_traits[counter].names[0], NULL, result->hardware->readings[counter],
                   .scale = 1};

    if (counter == COUNTER_TASK_CLOCK)
        return (StatRow){row.name, "msec", row.hardware, .scale = 1e-6, .decimals = 2};
    if (counter_traits[counter].simulated[0] && !result->pid)
        row.comparison = comparison_of(result->hardware, result->simulation, counter);
    if (counter_is_hardware(counter) && result->pid && !row.hardware.unavailable) {
        const Meaning *meaning = pmu_model_meaning(result->simulation->pmu_model, counter);
        if (meaning->counts && !meaning->is_as_named)
            reading_add_caveat(&row.hardware,
                               word_format("the hardware counts %s", meaning->counts));
    }
    if (row.hardware.only_on)
        reading_add_caveat(&row.hardware,
                           word_format("covers %s only, and is not scaled: it was counted for "
                                       "%.2f%% of the time",
                                       row.hardware.only_on, 100 * row.hardware.running_share));
    return row;
}

// The rows that have both columns come first.
static StatRows list_rows(const StatResult *result)
{
    StatRows rows = {0};

    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        if (counter_traits[counter].simulated[0])
            ARRAY_PUSH(rows, counter_row(result, counter));
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        if (!counter_traits[counter].simulated[0])
            ARRAY_PUSH(rows, counter_row(result, counter));
        if (counter == COUNTER_CYCLES)
            ARRAY_PUSH(rows, ipc_row(result->hardware->readings));
    }
    return rows;
}

static const Reading *simulated_of(const StatRow *row)
{
    return row->comparison.meaning ? &row->comparison.simulated : NULL;
}

static void add_value(Sheet *sheet, const StatRow *row, long double value)
{
    enum { MACHINE_DECIMALS = 6 };
    bool shows_unit = row->scale != 1;

    if (!row->unit)
        sheet_count(sheet, (uint64_t)fminl(roundl(value), UINT64_MAX));
    else
        sheet_real(sheet, (double)(value * row->scale),
                   style_is_for_people(&sheet->style) ? row->decimals : MACHINE_DECIMALS,
                   shows_unit ? word_format(" %s", row->unit) : "");
}

static void add_reading(Sheet *sheet, const StatRow *row, const Reading *reading)
{
    if (reading && !reading->unavailable) {
        add_value(sheet, row, reading->value);
    } else {
        sheet_colour(sheet, COLOUR_FAINT);
        sheet_absent(sheet, reading ? UNAVAILABLE : "");
    }
}

static void add_optional(Sheet *sheet, double value, int decimals, const char *unit)
{
    if (isnan(value))
        sheet_absent(sheet, "");
    else
        sheet_real(sheet, value, decimals, unit);
}

static void add_ratio(Sheet *sheet, const StatRow *row, int decimals)
{
    const Reading *simulated = simulated_of(row);

    if (simulated && !simulated->unavailable &&
        (row->comparison.is_unlike || row->hardware.only_on)) {
        sheet_colour(sheet, COLOUR_FAINT);
        sheet_absent(sheet, row->comparison.is_unlike ? "unlike" : "partial");
    } else {
        add_optional(sheet, simulated ? row->comparison.ratio : NAN, decimals, "");
    }
}

static void add_details(Sheet *sheet, const StatRow *row)
{
    const Reading *hardware = &row->hardware, *simulated = simulated_of(row);

    for (int i = 0; i < 2; i++) {
        if (hardware->has_range)
            add_value(sheet, row, i ? hardware->most : hardware->least);
        else
            sheet_absent(sheet, "");
    }
    sheet_text(sheet, row->unit);
    sheet_text(sheet, hardware->unavailable);
    sheet_text(sheet, simulated ? simulated->unavailable : NULL);
    sheet_text(sheet, hardware->caveat);
    sheet_text(sheet, simulated && !hardware->unavailable ? row->comparison.meaning->counts : NULL);
    sheet_text(sheet, hardware->only_on);
    sheet_text(sheet, row->comparison.simulated_as);
}

// People get no empty columns. Programs get the same ones every time, and the details.
static void write_rows(FILE *out, const Style *style, const StatRows *rows)
{
    static const char *const details[] = {
        "hardware_min",         "hardware_max",          "unit",
        "hardware_unavailable", "simulated_unavailable", "caveat",
        "hardware_counts",      "hardware_only_on",      "simulated_as"};
    bool has_details = !style_is_for_people(style), has_spread = has_details,
         has_share = has_details, has_simulated = has_details;
    Sheet sheet = {out, *style, .cell_count = 0};

    ARRAY_FOR_EACH (row, *rows) {
        has_spread |= row->hardware.has_spread;
        has_share |= reading_is_scaled(&row->hardware);
        has_simulated |= simulated_of(row) != NULL;
    }
    sheet_column(&sheet, "event", "event", ALIGN_LEFT);
    sheet_column(&sheet, "hardware", "hardware", ALIGN_RIGHT);
    if (has_spread)
        sheet_column(&sheet, "spread_percent", "+-", ALIGN_RIGHT);
    if (has_simulated) {
        sheet_column(&sheet, "simulated", "simulated", ALIGN_RIGHT);
        sheet_column(&sheet, "ratio", "ratio", ALIGN_RIGHT);
    }
    if (has_share)
        sheet_column(&sheet, "running_percent", "scaled from", ALIGN_RIGHT);
    for (size_t i = 0; has_details && i < COUNT_OF(details); i++)
        sheet_column(&sheet, details[i], details[i], ALIGN_LEFT);

    ARRAY_FOR_EACH (row, *rows) {
        const Reading *hardware = &row->hardware;
        bool shows_share = has_details ? !hardware->unavailable && !hardware->only_on
                                       : reading_is_scaled(hardware);
        sheet_text(&sheet, row->name);
        add_reading(&sheet, row, hardware);
        if (has_spread)
            add_optional(&sheet, hardware->has_spread ? 100 * hardware->spread : NAN, 2, "%");
        if (has_simulated) {
            add_reading(&sheet, row, simulated_of(row));
            add_ratio(&sheet, row, has_details ? 6 : 2);
        }
        if (has_share)
            add_optional(&sheet, shows_share ? 100 * hardware->running_share : NAN, 2, "%");
        if (has_details)
            add_details(&sheet, row);
    }
    sheet_finish(&sheet);
}

static const char *remark_of(const StatRow *row)
{
    if (row->hardware.unavailable)
        return word_format(UNAVAILABLE ": %s", row->hardware.unavailable);
    return row->hardware.caveat;
}

// What the counter counts, where its name does not say so.
static const char *meaning_of(const StatRow *row)
{
    const Comparison *comparison = &row->comparison;

    if (!comparison->meaning || row->hardware.unavailable || comparison->meaning->is_as_named)
        return NULL;
    if (!comparison->meaning->counts)
        return word("no ratio, because what this processor counts is unknown");
    if (comparison->is_unlike)
        return word_format("no ratio, because the hardware counts %s", comparison->meaning->counts);
    return word_format("the hardware counts %s; simulated as %s", comparison->meaning->counts,
                       comparison->simulated_as);
}

typedef const char *Remarker(const StatRow *row);

// The names of the rows that have the remark of FIRST, or NULL unless that is the first of them.
static const char *name_rows(const StatRows *rows, const StatRow *first, Remarker *remark_on)
{
    size_t count = 0, hardware_rows = rows->count - (COUNTER_COUNT - COUNTER_TASK_CLOCK);
    const char *names = NULL;
    bool is_all_hardware = true;

    ARRAY_FOR_EACH (row, *rows) {
        if (remark_on(row) != remark_on(first))
            continue;
        if (row < first)
            return NULL;
        names = word_append(names, ", ", row->name);
        is_all_hardware &= row < rows->items + hardware_rows;
        count++;
    }
    return is_all_hardware && count == hardware_rows ? "Hardware counters" : names;
}

static void add_remarks(TextList *notes, const StatRows *rows, Remarker *remark_on)
{
    ARRAY_FOR_EACH (row, *rows) {
        const char *names = remark_on(row) ? name_rows(rows, row, remark_on) : NULL;
        if (names)
            ARRAY_PUSH(*notes, word_format("%s: %s", names, remark_on(row)));
    }
}

static TextList list_notes(const StatResult *result, const StatRows *rows)
{
    const Measurement *hardware = result->hardware, *simulated = &result->simulation->measurement;
    const char *failure = simulated->readings[COUNTER_INSTRUCTIONS].unavailable;
    const Measurement *first = hardware->ending ? hardware : simulated;
    bool has_scaled = false, has_unknown = false;
    TextList notes = {0};

    add_remarks(&notes, rows, remark_of);
    add_remarks(&notes, rows, meaning_of);
    ARRAY_FOR_EACH (row, *rows) {
        has_scaled |= reading_is_scaled(&row->hardware);
        has_unknown |= row->comparison.is_unlike && !row->comparison.meaning->counts;
    }
    if (has_unknown && result->perf_file && result->simulation->pmu_model == PMU_UNKNOWN)
        ARRAY_PUSH(notes, "The file does not show which processor perf ran on. Name it with --pmu "
                          "(--pmu=host for this one), to have its cache events compared.");
    if (failure && !result->pid)
        ARRAY_PUSH(notes, word_format("Simulated counts: " UNAVAILABLE ": %s", failure));
    if (has_scaled)
        ARRAY_PUSH(notes, "Multiplexed events took turns on the counters. Their values are "
                          "estimates, scaled up from that share of the time.");
    if (first->has_failed && !(failure && first == simulated))
        ARRAY_PUSH(notes, word_format("The command %s.", first->ending));
    if (!failure && simulated->ending != first->ending)
        ARRAY_PUSH(notes, word_format("Under cachesim the command %s, unlike the native run, so "
                                      "the columns may not show the same work.",
                                      simulated->ending));
    ARRAY_APPEND(notes, hardware->notes);
    ARRAY_APPEND(notes, simulated->notes);
    return notes;
}

static const char *describe_process(const StatResult *result)
{
    double seconds = result->hardware->seconds;
    double busy = (double)result->hardware->readings[COUNTER_TASK_CLOCK].value / 1e9 / seconds;

    return word_format("%d, counted for %.2f s, in which it kept %.2f processors busy", result->pid,
                       seconds, busy);
}

static void write_heading(FILE *out, const Style *style, const StatResult *result)
{
    const TextList *caches = &result->simulation->caches;
    uint64_t runs = result->hardware->runs;

    if (*result->command)
        paragraph_write(out, style, "Command:   ", word_join(texts_of(result->command), " "));
    if (result->pid)
        paragraph_write(out, style, "Process:   ", describe_process(result));
    paragraph_write(
        out, style, "Hardware:  ",
        word_format("%s%s",
                    result->perf_file ? word_format("saved by perf stat in %s", result->perf_file)
                                      : "this machine, user space",
                    runs > 1 ? word_format(", the mean of %s", word_counted(runs, "run")) : ""));
    paragraph_write(out, style, "Processor: ", pmu_model_title(result->simulation->pmu_model));
    for (size_t i = 0; i < caches->count; i++)
        paragraph_write(out, style, i ? "           " : "Simulated: ", caches->items[i]);
    fputc('\n', out);
}

static void write_list(FILE *out, const Style *style, const char *title, const TextList *items)
{
    if (items->count)
        fprintf(out, "\n%s\n", title);
    ARRAY_FOR_EACH (item, *items)
        paragraph_write(out, style, "- ", *item);
}

static void open_json(FILE *out, const StatResult *result)
{
    const Simulation *simulation = result->simulation;

    json_document_open(out, "grindkit stat", FORMAT_VERSION);
    json_document_texts(out, "command", texts_of(result->command));
    json_document_key(out, "pid");
    fputs(result->pid ? word_format("%d", result->pid) : "null", out);
    json_document_key(out, "seconds");
    fputs(result->pid ? word_format("%.6f", result->hardware->seconds) : "null", out);
    json_document_text(out, "perf_stat_file", result->perf_file);
    json_document_text(out, "pmu", pmu_model_name(simulation->pmu_model));
    json_document_key(out, "runs");
    fputs(result->hardware->runs ? text_decimal(result->hardware->runs).text : "null", out);
    json_document_text(out, "native_ending", result->hardware->ending);
    json_document_text(out, "simulated_ending", simulation->measurement.ending);
    json_document_texts(out, "caches", simulation->caches);
    json_document_key(out, "events");
}

void stat_table_write(FILE *out, const Style *style, const StatResult *result)
{
    StatRows rows = list_rows(result);
    TextList notes = list_notes(result, &rows);
    TextList advice = advice_on(result->hardware, result->simulation);

    if (style->format == OUTPUT_JSON)
        open_json(out, result);
    else if (style_is_for_people(style))
        write_heading(out, style, result);
    write_rows(out, style, &rows);
    if (style->format == OUTPUT_JSON) {
        json_document_texts(out, "notes", notes);
        json_document_texts(out, "rules_of_thumb", advice);
        json_document_close(out);
    } else if (style_is_for_people(style)) {
        write_list(out, style, "Notes:", &notes);
        write_list(out, style, "Reading, as a rule of thumb:", &advice);
    }
    ARRAY_FREE(advice);
    ARRAY_FREE(notes);
    ARRAY_FREE(rows);
}
