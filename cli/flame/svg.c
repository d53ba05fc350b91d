// The picture holds the frames that are wide enough to see. All frames follow as data, from which
// flame.js draws it again after a zoom, and counts what a search finds.
#include "cli/flame/svg.h"

#include <inttypes.h>

#include "cli/render/printable.h"

// The build makes this from flame.js.
extern const unsigned char flame_script[];

enum { ROW_HEIGHT = 18, HEADER_HEIGHT = 96, FOOTER_HEIGHT = 8, COLOUR_COUNT = 12 };

// A frame is drawn if it takes at least one part in this many of the width.
enum { RESOLUTION = 2000 };

static const char style[] =
    "text, input { font: 12px sans-serif; fill: #1a1a1a; }\n"
    "#title { font-size: 15px; font-weight: bold; }\n"
    "#summary { fill: #555; }\n"
    "#reset { fill: #0b57d0; cursor: pointer; text-decoration: underline; }\n"
    "#controls { display: none; }\n"
    ".live #controls { display: inline; }\n"
    ".live #frames { cursor: pointer; }\n"
    "#search { box-sizing: border-box; width: 100%; height: 100%; }\n"
    "#frames rect { stroke: #fff; stroke-width: 1; }\n"
    "#frames svg:hover rect { stroke: #000; stroke-width: 2; }\n"
    "#frames .match rect { fill: #7cc4ff; }\n"
    "#frames .above rect { opacity: 0.45; }\n";

// By name, so that a function has one colour in every graph.
static unsigned colour_of(const char *label)
{
    uint64_t hash = 0;

    for (; *label; label++)
        hash = hash_pair(hash, (unsigned char)*label);
    return (unsigned)(hash >> 32) % COLOUR_COUNT;
}

static void write_style(FILE *out)
{
    fprintf(out, "<style>\n%s", style);
    for (unsigned colour = 0; colour < COLOUR_COUNT; colour++)
        fprintf(out, ".c%u rect { fill: #%02x%02x%02x; }\n", colour, 240 + colour, 135 + colour * 7,
                90 + colour % 3 * 16);
    fputs("</style>\n", out);
}

static void write_header(FILE *out, const Graph *graph)
{
    fputs("<svg width=\"99%\" height=\"48\"><text id=\"title\" x=\"1%\" y=\"22\">", out);
    printable_write_markup(out, graph->title);
    fprintf(out, "</text>\n<text id=\"summary\" x=\"1%%\" y=\"41\">%s ",
            text_grouped(graph->total).text);
    printable_write_markup(out, graph->unit);
    fputs(" in all", out);
    ARRAY_FOR_EACH (note, graph->notes) {
        fputs("; ", out);
        printable_write_markup(out, *note);
    }
    fputs("</text></svg>\n"
          "<g id=\"controls\">\n"
          "<foreignObject x=\"1%\" y=\"48\" width=\"20%\" height=\"22\">"
          "<input xmlns=\"http://www.w3.org/1999/xhtml\" id=\"search\" type=\"search\" "
          "placeholder=\"Search (press /)\" aria-label=\"Search\"/></foreignObject>\n"
          "<text id=\"found\" x=\"22%\" y=\"63\"/>\n"
          "<text id=\"reset\" x=\"99%\" y=\"63\" text-anchor=\"end\">Reset zoom</text>\n"
          "<text id=\"details\" x=\"1%\" y=\"88\"/>\n"
          "</g>\n",
          out);
}

static bool is_drawn(const Graph *graph, const Frame *frame)
{
    return (unsigned __int128)frame->weight * RESOLUTION >= graph->total;
}

// An inner <svg> clips the name to the frame, however wide the window is.
static void write_frame(FILE *out, const Graph *graph, const Frame *frame, uint64_t start)
{
    double scale = 100 / (double)graph->total;

    fprintf(out, "<svg class=\"c%u\" x=\"%.4f%%\" y=\"%zu\" width=\"%.4f%%\" height=\"%d\"><title>",
            colour_of(frame->label->text), (double)start * scale, frame->depth * ROW_HEIGHT,
            (double)frame->weight * scale, ROW_HEIGHT);
    printable_write_markup(out, frame->label->text);
    fprintf(out, "\n%s ", text_grouped(frame->weight).text);
    printable_write_markup(out, graph->unit);
    fprintf(out, " (%s)</title><rect width=\"100%%\" height=\"100%%\"/><text x=\"4\" y=\"13\">",
            text_percentage(frame->weight, graph->total, 2).text);
    printable_write_markup(out, frame->label->text);
    fputs("</text></svg>\n", out);
}

static void write_frames(FILE *out, const Graph *graph)
{
    // Where the next frame of each depth starts.
    uint64_t *starts = host_alloc((graph->frames.count + 1) * sizeof *starts);

    fprintf(out,
            "<svg id=\"frames\" x=\"1%%\" y=\"%d\" width=\"98%%\" overflow=\"visible\" "
            "data-row-height=\"%d\" data-resolution=\"%d\" data-unit=\"",
            HEADER_HEIGHT, ROW_HEIGHT, RESOLUTION);
    printable_write_markup(out, graph->unit);
    fputs("\">\n", out);
    ARRAY_FOR_EACH (frame, graph->frames) {
        if (is_drawn(graph, frame))
            write_frame(out, graph, frame, starts[frame->depth]);
        starts[frame->depth + 1] = starts[frame->depth];
        starts[frame->depth] += frame->weight;
    }
    fputs("</svg>\n", out);
    host_free(starts);
}

// Labels are numbered from 1 in the order of their first frames.
static void write_data(FILE *out, const Graph *graph)
{
    uint32_t labels_written = 0;

    fputs("<metadata id=\"label-data\">\n", out);
    ARRAY_FOR_EACH (frame, graph->frames) {
        if (frame->label->id <= labels_written)
            continue;
        labels_written++;
        fprintf(out, "%u ", colour_of(frame->label->text));
        printable_write_markup(out, frame->label->text);
        fputc('\n', out);
    }
    fputs("</metadata>\n<metadata id=\"frame-data\">\n", out);
    ARRAY_FOR_EACH (frame, graph->frames)
        fprintf(out, "%zu %" PRIu32 " %" PRIu64 " %" PRIu64 "\n", frame->depth, frame->label->id,
                frame->weight, frame->calls);
    fputs("</metadata>\n", out);
}

void svg_write(FILE *out, const Graph *graph)
{
    size_t row_count = 0;

    ARRAY_FOR_EACH (frame, graph->frames)
        if (is_drawn(graph, frame))
            row_count = max_u64(row_count, frame->depth + 1);
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"1200\" height=\"%zu\">\n",
            HEADER_HEIGHT + row_count * ROW_HEIGHT + FOOTER_HEIGHT);
    write_style(out);
    fputs("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
    write_header(out, graph);
    write_frames(out, graph);
    write_data(out, graph);
    fprintf(out, "<script><![CDATA[\n%s]]></script>\n</svg>\n", (const char *)flame_script);
}
