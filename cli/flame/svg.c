// The picture holds the frames that are wide enough to see. All frames follow as data, from which
// flame.js draws it again after a zoom, and counts what a search finds.
#include "cli/flame/svg.h"

#include <inttypes.h>

#include "cli/compare/change_text.h"
#include "cli/flame/palette.h"
#include "cli/profile/decimals.h"
#include "cli/profile/times.h"
#include "cli/support/printable.h"

// The build makes this from flame.js.
extern const unsigned char flame_script[];

enum { ROW_HEIGHT = 18, HEADER_HEIGHT = 96, FOOTER_HEIGHT = 8, SWATCH_WIDTH = 14 };

// A frame is drawn if it takes at least one part in this many of the width.
enum { RESOLUTION = 2000 };

typedef struct {
    FILE *out;
    const Graph *graph;
    bool is_alone; // In its document, so that its parts can have ids.
} Drawing;

static const char style[] =
    ".flame text, .flame input { font: 12px sans-serif; fill: #1a1a1a; }\n"
    ".flame [data-part=title] { font-size: 15px; font-weight: bold; }\n"
    ".flame [data-part=summary] { fill: #555; }\n"
    ".flame [data-part=reset] { fill: #0b57d0; cursor: pointer; text-decoration: underline; }\n"
    ".flame [data-part=controls] { display: none; }\n"
    ".flame.live [data-part=controls] { display: inline; }\n"
    ".flame.live [data-part=frames] { cursor: pointer; }\n"
    ".flame [data-part=search] { box-sizing: border-box; width: 100%; height: 100%; margin: 0; }\n"
    ".flame [data-part=frames] rect { stroke: #fff; stroke-width: 1; }\n"
    ".flame [data-part=frames] svg:hover rect { stroke: #000; stroke-width: 2; }\n"
    ".flame [data-part=frames] .match rect { fill: #7cc4ff; }\n"
    ".flame.change [data-part=frames] .match rect { fill: #ffd84d; }\n"
    ".flame [data-part=frames] .above rect { opacity: 0.45; }\n";

static void write_style(FILE *out)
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

static void write_amount(const Drawing *drawing, uint64_t count)
{
    markup_write(drawing->out, "{} {}", weight_text(drawing, count).text, drawing->graph->unit);
}

// "+80 Ir (+25.0%), from 320 to 400"
static void write_change(const Drawing *drawing, const uint64_t counts[SIDES])
{
    uint64_t before = counts[BEFORE], after = counts[AFTER];

    fputs(change_sign(before, after), drawing->out);
    write_amount(drawing, change_size(before, after));
    if (before != after)
        fprintf(drawing->out, " (%s)",
                !before  ? "new"
                : !after ? "vanished"
                         : change_percentage(before, after));
    fprintf(drawing->out, ", from %s to %s", weight_text(drawing, before).text,
            weight_text(drawing, after).text);
}

static void write_titles(const Drawing *drawing)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;

    fputs("<svg width=\"99%\" height=\"48\">", out);
    open_part(drawing, "text", "title");
    markup_write(out, " x=\"1%\" y=\"22\">{}</text>\n", graph->title);
    open_part(drawing, "text", "summary");
    fputs(" x=\"1%\" y=\"41\">", out);
    if (graph->shows_change)
        write_change(drawing, graph->totals);
    else
        write_amount(drawing, graph->total);
    fputs(" in all", out);
    ARRAY_FOR_EACH (note, graph->notes)
        markup_write(out, "; {}", *note);
    fputs("</text></svg>\n", out);
}

static void write_legend(FILE *out)
{
    fputs("<svg x=\"70%\" y=\"52\" overflow=\"visible\">"
          "<text x=\"-6\" y=\"11\" text-anchor=\"end\">vanished, less</text>",
          out);
    for (int i = 0; i < CHANGE_COLOURS; i++)
        fprintf(out, "<g class=\"c%d\"><rect x=\"%d\" width=\"%d\" height=\"%d\"/></g>",
                NAME_COLOURS + i, i * SWATCH_WIDTH, SWATCH_WIDTH, SWATCH_WIDTH);
    fprintf(out, "<text x=\"%d\" y=\"11\">more, new</text></svg>\n",
            CHANGE_COLOURS * SWATCH_WIDTH + 6);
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
    fputs(" x=\"99%\" y=\"63\" text-anchor=\"end\">Reset zoom</text>\n", out);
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
               : palette_of_name(frame->label->text);
}

// An inner <svg> clips the name to the frame, however wide the window is.
static void write_frame(const Drawing *drawing, const Frame *frame, uint64_t start)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;
    double scale = 100 / (double)graph->total;

    fprintf(out, "<svg class=\"c%u\" x=\"%.4f%%\" y=\"%zu\" width=\"%.4f%%\" height=\"%d\"><title>",
            colour_of(graph, frame), (double)start * scale, frame->depth * ROW_HEIGHT,
            (double)frame->weight * scale, ROW_HEIGHT);
    markup_write(out, "{}\n", frame->label->text);
    if (graph->shows_change) {
        write_change(drawing, frame->inclusive);
    } else {
        write_amount(drawing, frame->weight);
        fprintf(out, " (%s)", text_percentage(frame->weight, graph->total, 2).text);
    }
    markup_write(
        out,
        "</title><rect width=\"100%\" height=\"100%\"/><text x=\"4\" y=\"13\">{}</text></svg>\n",
        frame->label->text);
}

static void write_frames(const Drawing *drawing)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;
    // Where the next frame of each depth starts.
    uint64_t *starts = host_alloc((graph->frames.count + 1) * sizeof *starts);

    open_part(drawing, "svg", "frames");
    fprintf(out,
            " x=\"1%%\" y=\"%d\" width=\"98%%\" overflow=\"visible\" data-row-height=\"%d\" "
            "data-resolution=\"%d\" data-has-calls=\"%d\" data-decimals=\"%u\" "
            "data-is-time=\"%d\" data-unit=\"",
            HEADER_HEIGHT, ROW_HEIGHT, RESOLUTION, graph->has_calls, graph->decimals,
            graph->is_time);
    markup_write(out, "{}\">\n", graph->unit);
    ARRAY_FOR_EACH (frame, graph->frames) {
        if (is_drawn(graph, frame))
            write_frame(drawing, frame, starts[frame->depth]);
        starts[frame->depth + 1] = starts[frame->depth];
        starts[frame->depth] += frame->weight;
    }
    fputs("</svg>\n", out);
    host_free(starts);
}

// Labels are numbered from 1 in the order of their first frames.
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
        markup_write(out, "{} {}\n", text_decimal(palette_of_name(frame->label->text)).text,
                     frame->label->text);
    }
    fputs("</metadata>\n", out);
    open_part(drawing, "metadata", "frame-data");
    fputs(">\n", out);
    ARRAY_FOR_EACH (frame, graph->frames) {
        fprintf(out, "%zu %" PRIu32 " %" PRIu64 " %" PRIu64, frame->depth, frame->label->id,
                frame->weight, frame->calls);
        if (graph->shows_change)
            fprintf(out, " %" PRIu64 " %" PRIu64 " %u", frame->inclusive[BEFORE],
                    frame->inclusive[AFTER], colour_of(graph, frame));
        fputc('\n', out);
    }
    fputs("</metadata>\n", out);
}

static void write_graph(const Drawing *drawing)
{
    FILE *out = drawing->out;
    const Graph *graph = drawing->graph;
    size_t row_count = 0;

    ARRAY_FOR_EACH (frame, graph->frames)
        if (is_drawn(graph, frame))
            row_count = max_u64(row_count, frame->depth + 1);
    fprintf(out, "<svg %s class=\"flame%s\" height=\"%zu\">\n",
            drawing->is_alone ? "xmlns=\"http://www.w3.org/2000/svg\" width=\"1200\""
                              : "width=\"100%\"",
            graph->shows_change ? " change" : "",
            HEADER_HEIGHT + row_count * ROW_HEIGHT + FOOTER_HEIGHT);
    if (drawing->is_alone)
        write_style(out);
    fputs("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
    write_titles(drawing);
    if (graph->shows_change)
        write_legend(out);
    write_controls(drawing);
    write_frames(drawing);
    write_data(drawing);
    if (drawing->is_alone)
        fprintf(out, "<script><![CDATA[\n%s]]></script>\n", (const char *)flame_script);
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

void svg_write_embedded_support(FILE *out)
{
    write_style(out);
    fprintf(out, "<script>\n%s</script>\n", (const char *)flame_script);
}
