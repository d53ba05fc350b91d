// The picture holds the frames that are wide enough to see. In a file of its own all frames follow
// as data, from which flame.js draws it again after a zoom, and counts what a search finds.
#include "cli/flame/svg.h"

#include <inttypes.h>
#include <string.h>

#include "cli/compare/change_text.h"
#include "cli/flame/palette.h"
#include "cli/profile/decimals.h"
#include "cli/profile/times.h"
#include "cli/support/printable.h"

// The build makes this from the scripts of this folder.
extern const unsigned char flame_script[];

enum { WIDTH = 1200, ROW_HEIGHT = 18, HEADER_HEIGHT = 96, LEGEND_HEIGHT = 22, MARGIN = 8 };
enum { FRAMES_WIDTH = WIDTH * 98 / 100, SWATCH_WIDTH = 14, LABEL_INDENT = 4 };

// All text is monospaced, so that it can be cut to size without knowing the font. These are the
// widest that a letter is, in pixels.
enum { LETTER_WIDTH = 7, TITLE_LETTER_WIDTH = 9 };

// A frame is drawn if it takes at least one part in this many of the width.
enum { RESOLUTION = 2000 };

typedef struct {
    FILE *out;
    const Graph *graph;
    bool is_alone; // In its document, so that its parts can have ids.
} Drawing;

static const char style[] =
    ".flame text, .flame input { font: 11px \"DejaVu Sans Mono\", Menlo, Consolas, "
    "monospace; fill: #1a1a1a; }\n"
    ".flame [data-part=title] { font-size: 14px; font-weight: bold; }\n"
    ".flame [data-part=summary] { fill: #555; }\n"
    ".flame [data-part=reset], .flame [data-part=invert] "
    "{ fill: #0b57d0; cursor: pointer; text-decoration: underline; }\n"
    ".flame [data-part=controls] { display: none; }\n"
    ".flame.live [data-part=controls] { display: inline; }\n"
    ".flame.live [data-part=frames] { cursor: pointer; outline: none; }\n"
    ".flame [data-part=search] "
    "{ display: block; box-sizing: border-box; width: 100%; height: 100%; margin: 0; }\n"
    ".flame [data-part=frames] rect { stroke: #fff; stroke-width: 1; }\n"
    ".flame .inlined text { font-style: italic; }\n"
    ".flame.change svg.kernel rect { stroke: #0b6b53; stroke-width: 4; stroke-dasharray: 3 2; }\n"
    ".flame [data-part=frames] svg:hover rect { stroke: #000; stroke-width: 2; }\n"
    ".flame:focus-visible svg.chosen rect { stroke: #000; stroke-width: 5; }\n"
    ".flame [data-part=frames] .match rect { fill: #7cc4ff; }\n"
    ".flame.change [data-part=frames] .match rect { fill: #ffd84d; }\n"
    ".flame [data-part=frames] .above rect { opacity: 0.45; }\n";

void svg_write_style(FILE *out)
{
    fprintf(out, "<style>\n%s", style);
    for (unsigned colour = 0; colour < COLOUR_COUNT; colour++)
        fprintf(out, ".flame .c%u rect { fill: #%06x; }\n", colour, palette_rgb(colour));
    fputs("</style>\n", out);
}

// Leaves the tag open for more attributes.
static void open_part(const Drawing *drawing, const char *tag, const char *part)
{
    fprintf(drawing->out, "<%s data-part=\"%s\"", tag, part);
    if (drawing->is_alone)
        fprintf(drawing->out, " id=\"%s\"", part);
}

static NumberText weight_text(const Drawing *drawing, uint64_t count)
{
    return drawing->graph->is_time ? times_text(count)
                                   : decimals_grouped(count, drawing->graph->decimals);
}

static const char *amount_text(const Drawing *drawing, uint64_t count)
{
    return word_format("%s %s", weight_text(drawing, count).text, drawing->graph->unit);
}

// "+80 Ir (+25.0%), from 320 to 400"
static const char *change_text(const Drawing *drawing, const uint64_t counts[SIDES])
{
    uint64_t before = counts[BEFORE], after = counts[AFTER];
    const char *relative = before == after ? ""
                           : !before       ? " (new)"
                           : !after        ? " (vanished)"
                                           : word_format(" (%s)", change_percentage(before, after));

    return word_format("%s%s%s, from %s to %s", change_sign(before, after),
                       amount_text(drawing, change_size(before, after)), relative,
                       weight_text(drawing, before).text, weight_text(drawing, after).text);
}

// As much of TEXT as ROOM letters hold. Too short a stump says nothing.
static void write_fitted(FILE *out, const char *text, size_t room)
{
    enum { SHORTEST_STUMP = 2 };

    if (!text[printable_start_within(text, room)]) {
        markup_write(out, "{}", text);
    } else if (room > SHORTEST_STUMP) {
        char *start = text_copy(text, printable_start_within(text, room - 1));
        markup_write(out, "{}\u2026", start);
        host_free(start);
    }
}

// The whole of TEXT is its tooltip.
static void write_heading(const Drawing *drawing, const char *part, int y, int letter_width,
                          const char *text)
{
    markup_write(drawing->out, "<g><title>{}</title>", text);
    open_part(drawing, "text", part);
    fprintf(drawing->out, " x=\"1%%\" y=\"%d\">", y);
    write_fitted(drawing->out, text, (size_t)(FRAMES_WIDTH / letter_width));
    fputs("</text></g>\n", drawing->out);
}

static void write_titles(const Drawing *drawing)
{
    const Graph *graph = drawing->graph;
    const char *total = graph->shows_change ? change_text(drawing, graph->totals)
                                            : amount_text(drawing, graph->total);
    const char *summary = word_format("%s in all", total);

    ARRAY_FOR_EACH (note, graph->notes)
        summary = word_append(summary, "; ", *note);
    write_heading(drawing, "title", 22, TITLE_LETTER_WIDTH, graph->title);
    write_heading(drawing, "summary", 41, LETTER_WIDTH, summary);
}

static const char *classes_of(FrameMarks marks)
{
    static const char *const classes[] = {"", " kernel", " inlined", " kernel inlined"};

    return classes[marks];
}

// The items of the legend take the place where they start, and return where they end.
static int write_key_text(FILE *out, int x, const char *text)
{
    fprintf(out, "<text x=\"%d\" y=\"11\">%s</text>", x, text);
    return x + (int)(strlen(text) + 1) * LETTER_WIDTH;
}

static int write_swatch(FILE *out, int x, unsigned colour, FrameMarks marks)
{
    fprintf(out,
            "<svg class=\"c%u%s\" x=\"%d\" width=\"%d\" height=\"%d\">"
            "<rect width=\"100%%\" height=\"100%%\"/></svg>",
            colour, classes_of(marks), x, SWATCH_WIDTH, SWATCH_WIDTH);
    return x + SWATCH_WIDTH;
}

static int write_key(const Drawing *drawing, int x, FrameMarks mark, const char *text)
{
    FILE *out = drawing->out;
    bool shows_change = drawing->graph->shows_change;

    if (!(drawing->graph->marks & mark))
        return x;
    if (!shows_change || mark == MARK_KERNEL)
        x = LABEL_INDENT +
            write_swatch(out, x, shows_change ? UNCHANGED_COLOUR : palette_of_name("", mark), mark);
    fprintf(out, "<g class=\"%s\">", classes_of(mark));
    x = write_key_text(out, x, text);
    fputs("</g>", out);
    return x + SWATCH_WIDTH;
}

static bool has_legend(const Graph *graph)
{
    return graph->shows_change || graph->marks;
}

static void write_legend(const Drawing *drawing, int y)
{
    FILE *out = drawing->out;
    int x = 0;

    open_part(drawing, "svg", "legend");
    fprintf(out, " x=\"1%%\" y=\"%d\" overflow=\"visible\">", y);
    if (drawing->graph->shows_change) {
        x = write_key_text(out, x, "vanished, less");
        for (unsigned i = 0; i < CHANGE_COLOURS; i++)
            x = write_swatch(out, x, NAME_COLOURS + i, 0);
        x = write_key_text(out, x + LETTER_WIDTH, "more, new") + SWATCH_WIDTH;
    }
    x = write_key(drawing, x, MARK_KERNEL, "kernel");
    write_key(drawing, x, MARK_INLINED, "inlined");
    fputs("</svg>\n", out);
}

static void write_controls(const Drawing *drawing)
{
    FILE *out = drawing->out;

    open_part(drawing, "g", "controls");
    fputs(">\n<foreignObject x=\"1%\" y=\"48\" width=\"20%\" height=\"22\">", out);
    open_part(drawing, "input", "search");
    fputs(" xmlns=\"http://www.w3.org/1999/xhtml\" type=\"search\" "
          "placeholder=\"Search (press /)\" aria-label=\"Search\"/></foreignObject>\n",
          out);
    open_part(drawing, "text", "found");
    fputs(" x=\"22%\" y=\"63\"/>\n", out);
    open_part(drawing, "text", "reset");
    fputs(" x=\"99%\" dx=\"-80\" y=\"63\" text-anchor=\"end\">Reset zoom</text>\n", out);
    open_part(drawing, "text", "invert");
    fputs(" x=\"99%\" y=\"63\" text-anchor=\"end\"/>\n", out);
    open_part(drawing, "text", "details");
    fputs(" x=\"1%\" y=\"88\"/>\n</g>\n", out);
}

static bool is_drawn(const Graph *graph, const Frame *frame)
{
    return (unsigned __int128)frame->weight * RESOLUTION >= graph->total;
}

static unsigned colour_of(const Graph *graph, const Frame *frame)
{
    return graph->shows_change
               ? palette_of_change(frame->inclusive[BEFORE], frame->inclusive[AFTER])
               : palette_of_name(frame->label->text, frame->marks);
}

static void write_frame(const Drawing *drawing, const Frame *frame, uint64_t start)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;
    double scale = 100 / (double)graph->total, width = (double)frame->weight * scale;
    size_t pixels = (size_t)(width * FRAMES_WIDTH / 100);

    fprintf(out,
            "<svg class=\"c%u%s\" x=\"%.4f%%\" y=\"%zu\" width=\"%.4f%%\" height=\"%d\"><title>",
            colour_of(graph, frame), classes_of(frame->marks), (double)start * scale,
            frame->depth * ROW_HEIGHT, width, ROW_HEIGHT);
    if (graph->shows_change)
        markup_write(out, "{}\n{}", frame->label->text, change_text(drawing, frame->inclusive));
    else
        markup_write(out, "{}\n{} ({})", frame->label->text, amount_text(drawing, frame->weight),
                     text_percentage(frame->weight, graph->total, 2).text);
    fprintf(out, "</title><rect width=\"100%%\" height=\"100%%\"/><text x=\"%d\" y=\"13\">",
            LABEL_INDENT);
    write_fitted(out, frame->label->text,
                 (max_u64(pixels, LABEL_INDENT) - LABEL_INDENT) / LETTER_WIDTH);
    fputs("</text></svg>\n", out);
}

// What flame.js needs in order to draw as this file does.
static void write_settings(const Drawing *drawing)
{
    static const unsigned steps[] = {PALETTE_STEPS};
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;

    fprintf(out,
            " data-row-height=\"%d\" data-indent=\"%d\" data-resolution=\"%d\" "
            "data-has-calls=\"%d\" data-decimals=\"%u\" data-is-time=\"%d\" "
            "data-unchanged-colour=\"%d\" data-steps=\"",
            ROW_HEIGHT, LABEL_INDENT, RESOLUTION, graph->has_calls, graph->decimals, graph->is_time,
            UNCHANGED_COLOUR);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        fprintf(out, "%s%u", i ? " " : "", steps[i]);
    markup_write(out, "\" data-unit=\"{}\"", graph->unit);
}

static void write_frames(const Drawing *drawing, int y)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;
    // Where the next frame of each depth starts.
    uint64_t *starts = host_alloc((graph->frames.count + 1) * sizeof *starts);

    open_part(drawing, "svg", "frames");
    fprintf(out, " x=\"1%%\" y=\"%d\" width=\"98%%\" overflow=\"visible\"", y);
    write_settings(drawing);
    fputs(">\n", out);
    ARRAY_FOR_EACH (frame, graph->frames) {
        if (is_drawn(graph, frame))
            write_frame(drawing, frame, starts[frame->depth]);
        starts[frame->depth + 1] = starts[frame->depth];
        starts[frame->depth] += frame->weight;
    }
    fputs("</svg>\n", out);
    host_free(starts);
}

// For alone.js. Labels are numbered from 1 in the order of their first frames.
static void write_data(const Drawing *drawing)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;
    uint32_t labels_written = 0;

    open_part(drawing, "metadata", "label-data");
    fputs(">\n", out);
    ARRAY_FOR_EACH (frame, graph->frames) {
        if (frame->label->id <= labels_written)
            continue;
        labels_written++;
        fprintf(out, "%u %u ", palette_of_name(frame->label->text, frame->marks), frame->marks);
        markup_write(out, "{}\n", frame->label->text);
    }
    fputs("</metadata>\n", out);
    open_part(drawing, "metadata", "frame-data");
    fputs(">\n", out);
    ARRAY_FOR_EACH (frame, graph->frames) {
        fprintf(out, "%zu %" PRIu32 " %" PRIu64, frame->depth, frame->label->id, frame->calls);
        for (Side side = graph->shows_change ? BEFORE : AFTER; side < SIDES; side++)
            fprintf(out, " %" PRIu64, frame->own[side]);
        fputc('\n', out);
    }
    fputs("</metadata>\n", out);
}

static void write_graph(const Drawing *drawing)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;
    int legend_top = drawing->is_alone ? HEADER_HEIGHT : MARGIN;
    int frames_top = legend_top + (has_legend(graph) ? LEGEND_HEIGHT : 0);
    size_t row_count = 0;

    ARRAY_FOR_EACH (frame, graph->frames)
        if (is_drawn(graph, frame))
            row_count = max_u64(row_count, frame->depth + 1);
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"flame%s\" width=\"%d\" "
            "height=\"%zu\">\n",
            graph->shows_change ? " change" : "", WIDTH,
            (size_t)frames_top + row_count * ROW_HEIGHT + MARGIN);
    if (drawing->is_alone) {
        svg_write_style(out);
        fputs("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
        write_titles(drawing);
        write_controls(drawing);
    }
    if (has_legend(graph))
        write_legend(drawing, legend_top);
    write_frames(drawing, frames_top);
    if (drawing->is_alone) {
        write_data(drawing);
        fprintf(out, "<script><![CDATA[\n%s]]></script>\n", (const char *)flame_script);
    }
    fputs("</svg>\n", out);
}

void svg_write(FILE *out, const Graph *graph)
{
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
    write_graph(&(Drawing){out, graph, true});
}

void svg_write_embedded(FILE *out, const Graph *graph)
{
    write_graph(&(Drawing){out, graph, false});
}
