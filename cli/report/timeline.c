// The size of the heap over time, as a stacked chart with a band for each of the main owners. Each
// moment is a column that reaches back to the one before, so nothing is drawn that was not
// measured.
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/render/labels.h"
#include "cli/report/parts.h"

// report.css has a colour for each band, and one for all other owners.
enum { MOST_BANDS = 8, OTHERS = MOST_BANDS };

// The bands are drawn in a square of this size, which the browser stretches.
enum { SIZE = 1000, LEAST_TICKS = 3 };

typedef struct {
    const Function *function;
    uint64_t most;
} Owner;

typedef struct {
    FILE *out;
    const Timeline *timeline;
    ARRAY(Owner) owners;
    uint64_t (*bytes)[MOST_BANDS + 1]; // By moment and band.
    Labels labels;
    double duration, height;
} Chart;

static const Holding *holdings_of(const Chart *chart, const Moment *moment)
{
    return moment->holding_count ? chart->timeline->holdings.items + moment->first_holding : NULL;
}

static int compare_owners(const void *first, const void *second)
{
    const Owner *a = first, *b = second;

    return a->most != b->most ? compare_u64(b->most, a->most)
                              : profile_compare_functions(a->function, b->function);
}

static void choose_owners(Chart *chart, const Profile *profile)
{
    uint64_t *held = host_alloc(profile->functions.count * sizeof *held);

    ARRAY_FOR_EACH (function, profile->functions)
        ARRAY_PUSH(chart->owners, (Owner){.function = *function});
    ARRAY_FOR_EACH (moment, chart->timeline->moments) {
        const Holding *holdings = holdings_of(chart, moment);
        for (size_t i = 0; i < moment->holding_count; i++)
            held[holdings[i].owner->index] += holdings[i].bytes;
        for (size_t i = 0; i < moment->holding_count; i++) {
            size_t index = holdings[i].owner->index;
            chart->owners.items[index].most = max_u64(chart->owners.items[index].most, held[index]);
            held[index] = 0;
        }
    }
    host_free(held);
    ARRAY_SORT(chart->owners, compare_owners);
    chart->owners.count = min_u64(chart->owners.count, MOST_BANDS);
    while (chart->owners.count && !chart->owners.items[chart->owners.count - 1].most)
        chart->owners.count--;
}

static void share_out(const Chart *chart, const Moment *moment, uint64_t *bytes)
{
    const Holding *holdings = holdings_of(chart, moment);

    bytes[OTHERS] = moment->bytes;
    for (size_t i = 0; i < moment->holding_count; i++) {
        for (size_t band = 0; band < chart->owners.count; band++) {
            if (chart->owners.items[band].function != holdings[i].owner)
                continue;
            uint64_t part = min_u64(holdings[i].bytes, bytes[OTHERS]);
            bytes[band] += part;
            bytes[OTHERS] -= part;
        }
    }
}

// In percent. Without a duration, the moments are evenly spaced.
static double right_edge(const Chart *chart, size_t index)
{
    const Timeline *timeline = chart->timeline;

    if (chart->duration == 0)
        return 100.0 * (double)(index + 1) / (double)timeline->moments.count;
    return 100 * (double)timeline->moments.items[index].time / chart->duration;
}

static double left_edge(const Chart *chart, size_t index)
{
    return index ? right_edge(chart, index - 1) : 0;
}

// Each band is filled down to the axis, and the lower ones are painted over it.
static void write_band(const Chart *chart, size_t band)
{
    fprintf(chart->out, "<path class=\"band%zu\" d=\"M0 %d", band, SIZE);
    for (size_t i = 0; i < chart->timeline->moments.count; i++) {
        uint64_t top = 0;
        for (size_t below = 0; below <= band; below++)
            top += chart->bytes[i][below];
        fprintf(chart->out, "V%.1fH%.1f", SIZE - SIZE * (double)top / chart->height,
                right_edge(chart, i) * SIZE / 100);
    }
    fprintf(chart->out, "V%dZ\"/>\n", SIZE);
}

// 1, 2 or 5 times a power of ten.
static double tick_distance(double range)
{
    double most = fmax(range / LEAST_TICKS, 1), power = pow(10, floor(log10(most)));

    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

static const char *tick_text(double value, const char *unit)
{
    static const char *const prefixes[] = {"", "k", "M", "G", "T", "P", "E"};
    size_t prefix = 0;

    for (; value >= 1000 && prefix + 1 < COUNT_OF(prefixes); prefix++)
        value /= 1000;
    return word_format("%.7g%s%s%s", value, prefix || *unit ? " " : "", prefixes[prefix], unit);
}

static void write_axes(const Chart *chart)
{
    double step = tick_distance(chart->height);

    for (unsigned tick = 0; tick * step <= chart->height; tick++) {
        double y = 100 - 100 * tick * step / chart->height;
        fprintf(chart->out,
                "<line class=\"grid\" x2=\"100%%\" y1=\"%.2f%%\" y2=\"%.2f%%\"/>"
                "<text x=\"-6\" y=\"%.2f%%\" dy=\"4\" text-anchor=\"end\">%s</text>\n",
                y, y, y, tick_text(tick * step, "B"));
    }
    step = tick_distance(chart->duration);
    for (unsigned tick = 0; chart->duration > 0 && tick * step <= chart->duration; tick++)
        fprintf(chart->out,
                "<text x=\"%.2f%%\" y=\"100%%\" dy=\"16\" text-anchor=\"middle\">%s</text>\n",
                100 * tick * step / chart->duration, tick_text(tick * step, ""));
    markup_write(
        chart->out, "<text x=\"50%\" y=\"100%\" dy=\"34\" text-anchor=\"middle\">{}</text>\n",
        chart->duration > 0 ? word_format("%s so far", chart->timeline->unit) : "snapshots");
}

static const char *band_name(const Chart *chart, size_t band)
{
    if (band >= chart->owners.count)
        return "others, or not recorded";

    const Function *owner = chart->owners.items[band].function;
    return word_format("%s%s", labels_name(&chart->labels, owner),
                       owner->is_inlined ? INLINED_MARK : "");
}

static void write_tooltip(const Chart *chart, size_t index)
{
    const Moment *moment = &chart->timeline->moments.items[index];

    fprintf(chart->out, "<rect class=\"moment\" x=\"%.2f%%\" width=\"%.2f%%\" height=\"100%%\">",
            left_edge(chart, index), right_edge(chart, index) - left_edge(chart, index));
    markup_write(chart->out, "<title>{} after {} {}", word_counted(moment->bytes, "byte"),
                 text_grouped(moment->time).text, chart->timeline->unit);
    if (chart->timeline->has_milliseconds)
        fprintf(chart->out, " (%.3f s)", (double)moment->milliseconds / 1000);
    for (size_t band = 0; band <= OTHERS; band++)
        if (chart->bytes[index][band])
            markup_write(chart->out, "\n{}: {}", band_name(chart, band),
                         text_grouped(chart->bytes[index][band]).text);
    fputs("</title></rect>\n", chart->out);
}

// The peak's column may be narrower than a pixel.
static void mark_peak(const Chart *chart, size_t index)
{
    uint64_t bytes = chart->timeline->moments.items[index].bytes;
    double x = right_edge(chart, index), y = 100 - 100 * (double)bytes / chart->height;

    fprintf(chart->out,
            "<line class=\"peak\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"%.2f%%\" y2=\"100%%\"/>"
            "<text class=\"peak\" x=\"%.2f%%\" y=\"%.2f%%\" dy=\"-6\" text-anchor=\"%s\">"
            "peak: %s</text>\n",
            x, x, y, x, y, x > 50 ? "end" : "start", word_counted(bytes, "byte"));
}

static void write_picture(const Chart *chart)
{
    fputs("<div class=\"chart\"><svg role=\"img\" aria-label=\"The size of the heap over time, by "
          "owner\">\n",
          chart->out);
    write_axes(chart);
    fprintf(chart->out, "<svg viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\">\n", SIZE, SIZE);
    write_band(chart, OTHERS);
    for (size_t band = chart->owners.count; band-- > 0;)
        write_band(chart, band);
    fputs("</svg>\n", chart->out);
    for (size_t i = 0; i < chart->timeline->moments.count; i++) {
        if (chart->timeline->moments.items[i].is_peak)
            mark_peak(chart, i);
        write_tooltip(chart, i);
    }
    fputs("</svg></div>\n", chart->out);
}

static void write_legend(const Chart *chart)
{
    fputs("<ul class=\"legend\">\n", chart->out);
    for (size_t band = 0; band < chart->owners.count; band++) {
        char *label = labels_function(&chart->labels, chart->owners.items[band].function, true);
        markup_write(chart->out,
                     "<li><i class=\"band{}\"></i><code>{}</code> <small>up to {}</small></li>\n",
                     text_decimal(band).text, label,
                     word_counted(chart->owners.items[band].most, "byte"));
        host_free(label);
    }
    markup_write(chart->out, "<li><i class=\"band{}\"></i>{}</li>\n</ul>\n",
                 text_decimal(OTHERS).text, band_name(chart, OTHERS));
}

void timeline_write(Page *page, const Profile *profile)
{
    const Timeline *timeline = &profile->timeline;
    Chart chart = {page->out, .timeline = timeline};

    ARRAY_FOR_EACH (moment, timeline->moments) {
        chart.duration = fmax(chart.duration, (double)moment->time);
        chart.height = fmax(chart.height, (double)moment->bytes);
    }
    if (chart.height == 0)
        return;
    choose_owners(&chart, profile);
    chart.labels = labels_of(profile, page->names);
    chart.bytes = host_alloc(timeline->moments.count * sizeof *chart.bytes);
    for (size_t i = 0; i < timeline->moments.count; i++)
        share_out(&chart, &timeline->moments.items[i], chart.bytes[i]);

    page_begin_section(page, "timeline", "Heap over time");
    write_picture(&chart);
    write_legend(&chart);
    host_free(chart.bytes);
    labels_free(&chart.labels);
    ARRAY_FREE(chart.owners);
}
