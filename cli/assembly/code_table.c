#include "cli/assembly/code_table.h"

#include <string.h>

#include "cli/output/quoting.h"
#include "cli/profile/chains.h"
#include "cli/profile/decimals.h"
#include "cli/profile/estimates.h"
#include "cli/render/data_table.h"
#include "cli/render/document.h"
#include "cli/support/files.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"

typedef ARRAY(CodeFrame) Frames; // Outermost first.

typedef struct {
    const CodeTable *table;
    Labels labels;
    Sheet sheet;
    Frames frames, shown; // Of the instruction at hand; and of the source lines above it.
    TextList newer_files, missing_files;
} Printer;

static const char *styled(const Printer *printer, const char *name)
{
    return word_adopt(name_styled(name ? name : "???", printer->table->names));
}

static bool is_hidden(const CodeTable *table, const CodeFrame *frame)
{
    InlinedFunction function = {
        profile_name_or_unknown(table->profile, frame->function ? frame->function : ""),
        .file = profile_name_or_unknown(table->profile, frame->home ? frame->home : "")};

    return table->inlined == INLINE_OWN &&
           chain_ends_in_library(&(InlinedCall){.function = &function});
}

// Without inlined functions, the physical one is at the innermost line.
static void list_frames(Printer *printer, const CodePlace *place)
{
    size_t physical = place->frame_count - 1;
    bool shows_inlined = inline_mode_shows_any(printer->table->inlined);

    printer->frames.count = 0;
    ARRAY_PUSH(printer->frames, place->frames[shows_inlined ? physical : 0]);
    printer->frames.items[0].function = NULL;
    for (size_t i = physical; shows_inlined && i--;)
        if (!is_hidden(printer->table, &place->frames[i]))
            ARRAY_PUSH(printer->frames, place->frames[i]);
}

static void add_figures(Printer *printer, uint64_t *counts)
{
    const Profile *profile = printer->table->profile;
    Sheet *sheet = &printer->sheet;
    Figures figures = {.self = counts};

    ARRAY_FOR_EACH (column, *printer->table->columns) {
        if (!counts)
            sheet_absent(sheet, "");
        else if (column->kind == COLUMN_RATE)
            sheet_real(sheet, estimates_percent(&profile->rates.items[column->event], counts),
                       style_is_for_people(&sheet->style) ? 2 : 4, "%");
        else
            sheet_number(sheet, column_text(profile, *column, &figures).text,
                         decimals_plain(counts[column->event], profile->decimals).text);
        if (column != printer->table->columns->items || !style_is_for_people(&sheet->style))
            continue;
        double share = counts ? column_share(profile, *column, &figures) : 0;
        sheet_colour(sheet, colour_of_share(share));
        if (counts)
            sheet_real(sheet, share, 1, "%");
        else
            sheet_absent(sheet, "");
    }
}

static void name_figures(Printer *printer)
{
    ARRAY_FOR_EACH (column, *printer->table->columns) {
        const char *name = column_name(printer->table->profile, *column);
        sheet_column(&printer->sheet, name, name, ALIGN_RIGHT);
        if (column == printer->table->columns->items && style_is_for_people(&printer->sheet.style))
            sheet_column(&printer->sheet, "share", "", ALIGN_RIGHT);
    }
}

// The address shows where a jump within the function goes.
static const char *instruction_text(const Printer *printer, const CodeLine *line)
{
    const char *symbol = line->decoded.symbol;
    const char *own = line->place->frames[line->place->frame_count - 1].function;
    const char *offset = symbol ? text_find(symbol, "+-") : NULL;

    if (!symbol)
        return line->decoded.text;
    symbol = word_part(symbol, (size_t)(offset - symbol));
    return symbol == own && *offset
               ? line->decoded.text
               : word_format("%s <%s%s>", line->decoded.text, styled(printer, symbol), offset);
}

static void add_text_row(Printer *printer, uint64_t *counts, const char *address, Colour colour,
                         size_t depth, const char *text)
{
    add_figures(printer, counts);
    sheet_colour(&printer->sheet, COLOUR_FAINT);
    sheet_text(&printer->sheet, address);
    sheet_colour(&printer->sheet, colour);
    sheet_text(&printer->sheet, word_format("%*s%s", (int)(2 * depth), "", text));
}

static const char *source_of(Printer *printer, const CodeFrame *frame)
{
    const SourceText *text = source_files_find(printer->table->files, frame->file);

    if (!text)
        texts_add(&printer->missing_files, frame->file);
    else if (text->is_newer)
        texts_add(&printer->newer_files, text->path);
    if (!text || frame->line > text->lines.count)
        return "";

    const char *line = text_past(text->lines.items[frame->line - 1], " \t");
    return word_format("  %s", word_adopt(printable_without_tabs(line)));
}

static void add_source_row(Printer *printer, const CodeFrame *frame, size_t depth)
{
    const char *text = frame->file && frame->line
                           ? word_format("%s:%u%s", files_base_name(frame->file), frame->line,
                                         source_of(printer, frame))
                           : "(no line)";

    if (depth)
        text = word_format("%s" INLINED_MARK " %s", styled(printer, frame->function), text);
    add_text_row(printer, NULL, NULL, COLOUR_BOLD, depth, text);
}

static bool are_alike(const CodeFrame *a, const CodeFrame *b)
{
    return a->function == b->function && a->file == b->file && a->line == b->line;
}

// From the outermost frame that has moved. On the way out of an inlined call, its line comes again.
static void add_source_rows(Printer *printer)
{
    const Frames *now = &printer->frames;
    Frames *before = &printer->shown;
    size_t same = 0;

    while (same < now->count && same < before->count &&
           are_alike(&now->items[same], &before->items[same]))
        same++;
    if (same == now->count && same < before->count)
        same--;
    for (size_t depth = same; depth < now->count; depth++)
        add_source_row(printer, &now->items[depth], depth);
    before->count = 0;
    ARRAY_APPEND(*before, *now);
}

static void add_instruction(Printer *printer, const CodeLine *line)
{
    bool counts_calls = !profile_has_stacks(printer->table->profile);

    list_frames(printer, line->place);
    add_source_rows(printer);

    size_t depth = printer->frames.count + 1;
    NumberText address = text_hexadecimal(line->decoded.address);
    add_text_row(printer, line->self, line->decoded.address ? address.text + strlen("0x") : NULL,
                 code_line_has_costs(line) ? COLOUR_NONE : COLOUR_FAINT, depth,
                 instruction_text(printer, line));
    ARRAY_FOR_EACH (call, line->calls) {
        const char *callee = word_adopt(labels_function(&printer->labels, call->callee, true));
        add_text_row(printer, call->counts, NULL, COLOUR_NONE, depth + 1,
                     counts_calls
                         ? word_format("-> %s of %s", word_counted(call->calls, "call"), callee)
                         : word_format("-> %s", callee));
    }
}

// The end of the instructions without costs from FIRST on.
static size_t end_of_gap(const CodeListing *listing, size_t first)
{
    while (first < listing->lines.count && !code_line_has_costs(&listing->lines.items[first]))
        first++;
    return first;
}

static void add_instructions(Printer *printer, const CodeListing *listing)
{
    size_t context = printer->table->context, count = listing->lines.count;

    for (size_t first = 0, end; first < count; first = end + 1) {
        end = end_of_gap(listing, first);
        size_t leading = first ? context : 0, trailing = end < count ? context : 0;
        bool is_cut = context != UINT32_MAX && end - first > leading + trailing + 1;
        for (size_t i = first; i <= end && i < count; i++) {
            if (is_cut && i == first + leading) {
                size_t skipped = end - trailing - i;
                add_text_row(
                    printer, NULL, NULL, COLOUR_FAINT, 0,
                    word_format("... %s without costs", word_counted(skipped, "instruction")));
                printer->shown.count = 0;
                i += skipped - 1;
            } else {
                add_instruction(printer, &listing->lines.items[i]);
            }
        }
    }
}

static void write_listing(FILE *out, Printer *printer, const CodeListing *listing)
{
    const Function *function = listing->function;
    uint64_t *sums = profile_new_roomy_counts(printer->table->profile);

    ARRAY_FOR_EACH (line, listing->lines)
        if (line->self)
            profile_add_counts(printer->table->profile, sums, line->self);
    fputc('\n', out);
    printer->sheet = (Sheet){out, printer->table->style, .cell_count = 0};
    printer->shown.count = 0;
    name_figures(printer);
    sheet_column(&printer->sheet, "address", "address", ALIGN_RIGHT);
    sheet_column(&printer->sheet, "instruction", "instruction", ALIGN_LEFT);
    add_text_row(
        printer, sums, NULL, COLOUR_BOLD, 0,
        word_format("%s in %s", labels_name(&printer->labels, function), function->object->text));
    add_instructions(printer, listing);
    sheet_finish(&printer->sheet);
}

static void write_for_people(FILE *out, Printer *printer, const CodeListings *listings)
{
    const Style *style = &printer->table->style;

    page_write_remarks(out, style, page_introduction(printer->table->profile));
    ARRAY_FOR_EACH (listing, *listings)
        write_listing(out, printer, listing);
    if (printer->missing_files.count) {
        fputc('\n', out);
        page_write_remark(
            out, style,
            word_format(MISSING_SOURCE, word_counted(printer->missing_files.count, "source file")));
    }
    ARRAY_FOR_EACH (path, printer->newer_files)
        give_warning("%s is newer than the profile, so the lines shown may be the wrong ones",
                     *path);
}

// CALL is NULL for the instruction's own costs.
static void add_data_row(Printer *printer, const Function *function, const CodeLine *line,
                         const Instruction *call)
{
    const CodeFrame *innermost = &printer->frames.items[printer->frames.count - 1];
    Sheet *sheet = &printer->sheet;
    const char *inlined = NULL;

    for (size_t i = 1; i < printer->frames.count; i++)
        inlined = word_append(inlined, ";", styled(printer, printer->frames.items[i].function));
    sheet_text(sheet, labels_name(&printer->labels, function));
    data_table_add_name(sheet, function->object);
    sheet_text(sheet, line->decoded.address ? text_hexadecimal(line->decoded.address).text : NULL);
    sheet_text(sheet, instruction_text(printer, line));
    sheet_text(sheet, inlined);
    sheet_text(sheet, innermost->file);
    data_table_add_ordinal(sheet, innermost->line);
    sheet_text(sheet, call ? labels_name(&printer->labels, call->callee) : NULL);
    if (call && !profile_has_stacks(printer->table->profile))
        sheet_count(sheet, call->calls);
    else
        sheet_absent(sheet, "");
    add_figures(printer, call         ? call->counts
                         : line->self ? line->self
                                      : profile_new_roomy_counts(printer->table->profile));
}

static void write_rows(FILE *out, Printer *printer, const CodeListings *listings)
{
    static const char *const keys[] = {"function",    "object",        "address",
                                       "instruction", "inlined_calls", "file",
                                       "line",        "callee",        "calls"};

    printer->sheet = (Sheet){out, printer->table->style, .cell_count = 0};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        sheet_column(&printer->sheet, keys[i], keys[i], ALIGN_LEFT);
    name_figures(printer);
    ARRAY_FOR_EACH (listing, *listings) {
        ARRAY_FOR_EACH (line, listing->lines) {
            list_frames(printer, line->place);
            add_data_row(printer, listing->function, line, NULL);
            ARRAY_FOR_EACH (call, line->calls)
                add_data_row(printer, listing->function, line, call);
        }
    }
    sheet_finish(&printer->sheet);
}

void code_table_write(FILE *out, const CodeTable *table, const CodeListings *listings)
{
    Printer printer = {table, .labels = labels_of(table->profile, table->names)};
    Table no_rows = {.profile = table->profile, .filter = &no_filter};

    if (table->style.format == OUTPUT_JSON)
        document_open_json(out, "assembly",
                           &(Page){&no_rows, table->columns, .style = table->style});
    (style_is_for_people(&table->style) ? write_for_people : write_rows)(out, &printer, listings);
    if (table->style.format == OUTPUT_JSON)
        json_document_close(out);
    labels_free(&printer.labels);
    ARRAY_FREE(printer.frames);
    ARRAY_FREE(printer.shown);
    ARRAY_FREE(printer.newer_files);
    ARRAY_FREE(printer.missing_files);
}
