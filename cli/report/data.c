// Counts are text, since a number of JavaScript holds only 53 bits.
#include "cli/report/data.h"

#include "cli/flame/palette.h"
#include "cli/names/function_names.h"
#include "cli/output/quoting.h"
#include "cli/profile/estimates.h"
#include "cli/profile/packed_lines.h"
#include "cli/render/table.h"
#include "cli/report/number_table.h"
#include "cli/support/files.h"

enum { DATA_VERSION = 2 };

// Beside the FrameMarks of a function: it stands for several.
enum { MARK_GROUP = 4 };

const char *event_meaning(const char *name)
{
    static const char *const meanings[][2] = {
        {"Ir", "instructions"},
        {"I1mr", "I1 misses"},
        {"ILmr", "LL instruction misses"},
        {"Dr", "data reads"},
        {"D1mr", "D1 read misses"},
        {"DLmr", "LL read misses"},
        {"Dw", "data writes"},
        {"D1mw", "D1 write misses"},
        {"DLmw", "LL write misses"},
        {"Bc", "conditional branches"},
        {"Bcm", "Bc mispredicted"},
        {"Bi", "indirect branches"},
        {"Bim", "Bi mispredicted"},
        {"D1pf", "D1 misses prefetched"},
        {"DLpf", "LL misses prefetched"},
        {"TLBm", "data TLB misses"},
        {CYCLES_EVENT, "estimated cycles"},
    };

    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (text_equals(name, meanings[i][0]))
            return meanings[i][1];
    return heap_event_meaning(name);
}

static void write_text(FILE *out, const char *before, const char *text)
{
    fputs(before, out);
    quote_json_in_html(out, text ? text : "");
}

static void write_events(FILE *out, const Shown *shown)
{
    const Profile *named = shown->named;

    for (size_t event = 0; event < named->events.count; event++) {
        const char *name = named->events.items[event]->text;
        Column column = {COLUMN_SELF, event};
        write_text(out, event ? ",{\"name\":" : "[{\"name\":", name);
        write_text(out, ",\"meaning\":", event_meaning(name));
        write_text(out, ",\"unit\":", graph_unit(named, column, shown_is_heap(shown)));
        fprintf(out, ",\"decimals\":%u,\"isTime\":%d}", column_decimals(named, column),
                column_is_time(named, column));
    }
    fputc(']', out);
}

// A string for each profile, with the total and then the figure of each function.
static void write_counts(FILE *out, const Shown *shown, size_t column)
{
    NumberTable table = {0};

    for (size_t row = 0; row <= shown->named->functions.count; row++) {
        const Function *function = row ? shown->named->functions.items[row - 1] : NULL;
        FOR_EACH_SIDE (side, shown)
            number_table_add(&table, shown_count(shown, side, function, column));
        number_table_end_row(&table);
    }
    fputs(",\"counts\":", out);
    number_table_write(out, &table);
}

// The same. The scripts work out the costs per call, but take rates as they are shown.
static void write_rates(FILE *out, const Shown *shown, size_t column)
{
    FOR_EACH_SIDE (side, shown) {
        fprintf(out, "%s\"%s", side == shown->first_side ? ",\"rates\":[" : ",",
                shown_rate(shown, side, NULL, column).text);
        ARRAY_FOR_EACH (function, shown->named->functions)
            fprintf(out, " %s", shown_rate(shown, side, *function, column).text);
        fputc('"', out);
    }
    fputc(']', out);
}

static void write_columns(FILE *out, const Shown *shown)
{
    static const char *const kinds[] = {[COLUMN_CALLS] = "calls",
                                        [COLUMN_SELF] = "self",
                                        [COLUMN_INCLUSIVE] = "inclusive",
                                        [COLUMN_PER_CALL] = "per-call",
                                        [COLUMN_RATE] = "rate"};
    ColumnList usual = columns_default(shown->named, &shown->columns);

    for (size_t index = 0; index < shown->columns.count; index++) {
        Column column = shown->columns.items[index];
        write_text(out, index ? ",\n{\"name\":" : "[{\"name\":", column_name(shown->named, column));
        fprintf(out, ",\"kind\":\"%s\",\"event\":%zu,\"isUsual\":%d", kinds[column.kind],
                column.event, columns_find(&usual, column) < usual.count);
        if (column.kind == COLUMN_RATE)
            write_rates(out, shown, index);
        else if (column.kind != COLUMN_PER_CALL)
            write_counts(out, shown, index);
        fputc('}', out);
    }
    fputc(']', out);
    ARRAY_FREE(usual);
}

// [name, full name, place, label, object, marks, colour]. The full name and the label, by which
// graphs and addresses know it, are empty if they equal the name.
static void write_function(FILE *out, const Shown *shown, const Function *function)
{
    const char *name = labels_name(&shown->labels, function);
    char *full = name_demangled(function->name->text);
    char *label = path_tree_label(&shown->labels, function);
    FrameMarks marks = graph_marks_of(function);

    write_text(out, function->index ? ",\n[" : "[", name);
    write_text(out, ",", text_equals(full, name) ? "" : full);
    write_text(out, ",", function->is_group ? NULL : labels_place(&shown->labels, function));
    write_text(out, ",", text_equals(label, name) ? "" : label);
    write_text(out, ",",
               profile_knows(function->object) ? files_base_name(function->object->text) : "");
    fprintf(out, ",%u,%u]", marks | (function->is_group ? MARK_GROUP : 0),
            palette_of_name(label, marks));
    host_free(label);
    host_free(full);
}

// The rows of one profile's lines or calls.
typedef struct {
    const Sources *sources;
    Side side;
    NumberTable table;
} Rows;

static void start_row(Rows *rows, const Function *function, Position position)
{
    number_table_add(&rows->table,
                     shown_function(rows->sources->shown, rows->side, function)->index);
    number_table_add(&rows->table, sources_file(rows->sources, rows->side, position.file)->index);
    number_table_add(&rows->table, profile_knows(position.file) ? position.line : 0);
}

static void end_row(Rows *rows, const uint64_t *costs)
{
    const Shown *shown = rows->sources->shown;

    for (size_t event = 0; event < shown->named->events.count; event++)
        number_table_add(&rows->table, costs[shown_event(shown, rows->side, event)]);
    number_table_end_row(&rows->table);
}

// Function, file, line, and the self cost of each event.
static void add_line(void *rows, const Line *line)
{
    start_row(rows, line->function, line->position);
    end_row(rows, line->self);
}

// Caller, file, line, callee, calls, and the inclusive cost of each event.
static void add_call(Rows *rows, const CallSite *site)
{
    const Shown *shown = rows->sources->shown;

    if (shown->lineup && changes_enters_piece(shown->lineup, rows->side, site))
        return;
    start_row(rows, site->caller, site->position);
    number_table_add(&rows->table, shown_function(shown, rows->side, site->callee)->index);
    number_table_add(&rows->table, site->figures.calls);
    end_row(rows, site->figures.inclusive);
}

static void write_side(FILE *out, const Sources *sources, Side side)
{
    const Profile *profile = sources->shown->profiles[side];
    const CallSite **sites = profile_sorted_sites(profile);
    Rows rows = {sources, .side = side};

    profile_visit_lines(profile, add_line, &rows);
    fputs("{\"lines\":", out);
    number_table_write(out, &rows.table);
    for (size_t i = 0; i < profile->call_sites.count; i++)
        add_call(&rows, sites[i]);
    fputs(",\n\"calls\":", out);
    number_table_write(out, &rows.table);
    fputc('}', out);
    host_free(sites);
}

// Depth and function; then for each profile the calls, and the self cost of each event. The
// functions that stand for others follow the real ones.
static void write_paths(FILE *out, const Shown *shown)
{
    size_t function_count = shown->named->functions.count;
    NumberTable table = {0};

    ARRAY_FOR_EACH (entry, shown->paths.nodes) {
        const PathNode *node = *entry;
        number_table_add(&table, node->depth);
        number_table_add(&table, node->function ? node->function->index
                                                : function_count + text_equals(node->label->text,
                                                                               PATH_TREE_REST));
        FOR_EACH_SIDE (side, shown) {
            number_table_add(&table, node->calls[side]);
            for (size_t event = 0; event < shown->weights.count; event++)
                number_table_add(&table, node->own[event][side]);
        }
        number_table_end_row(&table);
    }
    fprintf(out, ",\n\"standIns\":[[\"%s\",%u],[\"%s\",%u]],\"pathsCountCalls\":%d,\"paths\":",
            GAP_LABEL, palette_of_name(GAP_LABEL, 0), PATH_TREE_REST,
            palette_of_name(PATH_TREE_REST, 0),
            shown->paths.nodes.count && path_tree_counts_calls(&shown->paths));
    number_table_write(out, &table);
}

void data_write(const Sources *sources)
{
    const Shown *shown = sources->shown;
    FILE *out = sources->page->out;

    fprintf(out,
            "<script type=\"application/json\" class=\"data\">{\"version\":%d,\"mainEvent\":%zu,"
            "\"hasCallGraph\":%d,\"events\":",
            DATA_VERSION, shown->main_event, profile_has_call_graph(shown->named));
    write_events(out, shown);
    fputs(",\n\"columns\":", out);
    write_columns(out, shown);
    fputs(",\n\"functions\":[\n", out);
    ARRAY_FOR_EACH (function, shown->named->functions)
        write_function(out, shown, *function);
    FOR_EACH_SIDE (side, shown) {
        fputs(side == shown->first_side ? "],\n\"sides\":[" : ",\n", out);
        write_side(out, sources, side);
    }
    fputc(']', out);
    write_paths(out, shown);
    fputs(",\n\"files\":", out);
    sources_write_data(sources);
    fputs("}</script>\n", out);
}
