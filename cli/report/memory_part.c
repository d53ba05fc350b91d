#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/report/parts.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

enum { MOST_SITES = 20, OPEN_RECORDS = 2, CONTEXT_LINES = 2, LONGEST_EXCERPT_LINE = 240 };

typedef enum { ERRORS, LEAKS, DESCRIPTORS, SITES } Listed;

static uint64_t sum_within_64_bits(uint64_t a, uint64_t b)
{
    return a + b < a ? UINT64_MAX : a + b;
}

static int compare_sizes(const void *first, const void *second)
{
    const Record *a = first, *b = second;
    int order = compare_u64(a->remark != NULL, b->remark != NULL);

    order = order ? order : compare_u64(a->loss, b->loss);
    order = order ? order
                  : compare_u64(sum_within_64_bits(b->bytes, b->indirect_bytes),
                                sum_within_64_bits(a->bytes, a->indirect_bytes));
    return order ? order : compare_u64(a->order, b->order);
}

static void write_leak_tiles(FILE *out, const MemoryRun *run)
{
    uint64_t bytes[LOSS_KINDS + 1] = {0}, blocks[LOSS_KINDS + 1] = {0}, lost_through = 0;

    ARRAY_FOR_EACH (leak, run->leaks) {
        if (leak->remark)
            continue;
        bytes[leak->loss] = sum_within_64_bits(bytes[leak->loss], leak->bytes);
        blocks[leak->loss] = sum_within_64_bits(blocks[leak->loss], leak->count);
        lost_through = sum_within_64_bits(lost_through, leak->indirect_bytes);
    }
    // A log usually has no records of indirect losses.
    if (!blocks[LOSS_INDIRECT])
        bytes[LOSS_INDIRECT] = lost_through;
    for (LossKind loss = 0; loss < LOSS_KINDS; loss++)
        if (bytes[loss] || blocks[loss] || (loss == LOSS_DEFINITE && run->has_leak_search))
            html_tile(out, loss_names[loss].words, word_counted(bytes[loss], "byte"),
                      blocks[loss] ? word_format("in %s", word_counted(blocks[loss], "block"))
                                   : NULL,
                      bytes[loss] && loss != LOSS_REACHABLE);
}

static void write_totals(FILE *out, const MemoryRun *run)
{
    uint64_t occurrences = 0, places = 0;

    ARRAY_FOR_EACH (notice, run->notices)
        html_notice(out, *notice);
    ARRAY_FOR_EACH (error, run->errors) {
        occurrences = sum_within_64_bits(occurrences, error->count);
        places += error->count != 0;
    }
    fputs("<dl class=\"tiles\">\n", out);
    html_tile(out, "errors", text_grouped(occurrences).text,
              occurrences ? word_format("at %s", word_counted(places, "place")) : NULL,
              occurrences);
    write_leak_tiles(out, run);
    if (run->has_heap) {
        html_tile(out, "heap peak", word_counted(run->peak_bytes, "byte"), NULL, false);
        html_tile(out, "allocated", word_counted(run->allocated.bytes, "byte"),
                  word_format("in %s", word_counted(run->allocated.count, "block")), false);
    }
    fputs("</dl>\n", out);
}

static const SourceText *source_of(const Page *page, const StackFrame *frame)
{
    const SourceText *source = page_source(page, frame->file);

    return source && frame->line && frame->line <= source->lines.count ? source : NULL;
}

static bool is_shown(const Page *page, const StackFrame *frame)
{
    return !frame->is_inlined || page->inlined != INLINE_NONE;
}

// The innermost frame that is likely to be the user's own. STACK is not empty.
static const StackFrame *own_frame(const Page *page, CallStack stack)
{
    const StackFrame *best = stack.frames;
    int best_rank = -1;

    for (const StackFrame *frame = stack.frames; frame < stack.frames + stack.depth; frame++) {
        bool is_library = (frame->object && strstr(frame->object, "/vgpreload_")) ||
                          (frame->file && text_after(frame->file, "/usr/include/"));
        int rank = is_library ? 0 : 1 + (frame->file != NULL) + (source_of(page, frame) != NULL);
        if (rank > best_rank && is_shown(page, frame)) {
            best = frame;
            best_rank = rank;
        }
    }
    return best;
}

static void write_frame(const Page *page, const StackFrame *frame)
{
    char *name = name_styled(frame->function ? frame->function : "???", page->names);
    const char *path = frame->file ? frame->file : frame->object;

    markup_write(page->out, "<code>{}</code>", name);
    if (frame->is_inlined)
        fputs(HTML_INLINED_MARK, page->out);
    if (path)
        markup_write(page->out, " <span class=\"place\" title=\"{}\">{}{}{}</span>", path,
                     files_base_name(path), frame->line ? ":" : "",
                     frame->line ? text_decimal(frame->line).text : "");
    host_free(name);
}

static void write_excerpt(const Page *page, const StackFrame *frame)
{
    const SourceText *source = source_of(page, frame);

    if (!source)
        return;
    uint64_t last = min_u64(frame->line + CONTEXT_LINES, source->lines.count);
    fputs("<pre class=\"excerpt\">", page->out);
    for (uint64_t line = max_u64(frame->line, CONTEXT_LINES + 1) - CONTEXT_LINES; line <= last;
         line++) {
        char *text = printable_without_tabs(source->lines.items[line - 1]);
        text[strnlen(text, LONGEST_EXCERPT_LINE)] = '\0';
        markup_write(page->out,
                     line == frame->line ? "<mark><i>{}</i>{}</mark>" : "<span><i>{}</i>{}</span>",
                     text_decimal(line).text, text);
        host_free(text);
    }
    fputs("</pre>", page->out);
    if (source->is_newer)
        html_notice(page->out, "This source is newer than the run, so its lines may have moved.");
}

static void write_trace(const Page *page, const Trace *trace)
{
    CallStack stack = trace->stack;

    if (trace->caption)
        markup_write(page->out, "<p>{}</p>\n", trace->caption);
    if (!stack.depth)
        return;
    const StackFrame *own = own_frame(page, stack);
    fputs("<ol class=\"stack\">\n", page->out);
    for (const StackFrame *frame = stack.frames; frame < stack.frames + stack.depth; frame++) {
        if (!is_shown(page, frame))
            continue;
        fputs("<li>", page->out);
        write_frame(page, frame);
        if (frame == own)
            write_excerpt(page, frame);
        fputs("</li>\n", page->out);
    }
    fputs("</ol>\n", page->out);
}

static const char *message_of(const Record *record)
{
    if (record->message)
        return record->message;
    return word_format(
        "%s in %s%s", word_counted(record->bytes, "byte"), word_counted(record->count, "block"),
        record->indirect_bytes
            ? word_format(", and %s through them", word_counted(record->indirect_bytes, "byte"))
            : "");
}

static void write_record(const Page *page, const Record *record, Listed listed, bool is_open)
{
    FILE *out = page->out;
    bool is_leak = listed == LEAKS;
    bool is_harmless = record->remark || (is_leak && record->loss == LOSS_REACHABLE);
    const char *kind =
        is_leak && record->loss < LOSS_KINDS ? loss_names[record->loss].words : record->kind;

    fprintf(out, "<details class=\"record\"%s><summary>",
            is_open && kind && !is_harmless ? " open" : "");
    if (kind)
        markup_write(out, "<span class=\"{}\">{}</span> ", is_harmless ? "badge" : "badge bad",
                     kind);
    if (record->remark)
        markup_write(out, "<span class=\"badge\">{}</span> ", record->remark);
    markup_write(out, "<b>{}</b> ", message_of(record));
    if (listed == ERRORS && record->count > 1)
        markup_write(out, "<span class=\"badge\">{} times</span> ",
                     text_grouped(record->count).text);
    if (record->traces.count && record->traces.items[0].stack.depth)
        write_frame(page, own_frame(page, record->traces.items[0].stack));
    fputs("</summary>\n", out);
    ARRAY_FOR_EACH (trace, record->traces)
        write_trace(page, trace);
    fputs("</details>\n", out);
}

static void write_list(const Page *page, Records *records, size_t most, Listed listed)
{
    if (!records->count) {
        fputs("<p class=\"remark\">The file lists none.</p>\n", page->out);
        return;
    }
    ARRAY_SORT(*records, compare_sizes);
    fputs("<div class=\"records\">\n", page->out);
    for (size_t i = 0; i < min_u64(records->count, most); i++)
        write_record(page, &records->items[i], listed, i < OPEN_RECORDS);
    fputs("</div>\n", page->out);
    if (records->count > most)
        markup_write(page->out,
                     "<p class=\"remark\">{} more are left out; --findings=all keeps them.</p>\n",
                     text_grouped(records->count - most).text);
}

static void write_heap(Page *page, const Profile *heap)
{
    if (heap->functions.count)
        profile_sections_write(page, heap);
}

void memory_part_write(Page *page, MemoryRun *run, const Profile *heap)
{
    size_t most = page->most_findings;

    page_begin_part(page, run->tool, run->file, run->command);
    write_totals(page->out, run);
    for (size_t i = 1; i < heap->descriptions.count; i++) // The tiles say what the first does.
        markup_write(page->out, "<p class=\"remark\">{}</p>\n", heap->descriptions.items[i]->text);
    if (run->has_heap && !run->checks_accesses) // The heap is then what the run was for.
        write_heap(page, heap);
    page_begin_section(page, "errors", "Errors");
    if (run->has_heap && !run->checks_accesses)
        html_notice(page->out, "This run tracked only the heap: no access was checked.");
    write_list(page, &run->errors, most, ERRORS);
    page_begin_section(page, "leaks", "Leaks");
    write_list(page, &run->leaks, most, LEAKS);
    if (run->descriptors.count) {
        page_begin_section(page, "descriptors", "Open descriptors");
        write_list(page, &run->descriptors, most, DESCRIPTORS);
    }
    if (run->checks_accesses)
        write_heap(page, heap);
    if (run->sites.count) {
        page_begin_section(page, "sites", "Allocation sites");
        write_list(page, &run->sites, most == SIZE_MAX ? most : min_u64(most, MOST_SITES), SITES);
    }
    page_end_part(page);
}
