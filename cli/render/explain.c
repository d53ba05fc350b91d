#include "cli/render/explain.h"

#include "base/text.h"
#include "cli/render/sentences.h"
#include "cli/support/printable.h"

// How many rows a list gets, and the share of D1 misses, in percent, that earns one.
typedef struct {
    size_t most_rows;
    uint64_t least_percent;
} Limit;

static const Limit TABLE = {10, 1}, SENTENCES = {5, 5};

// The first row is always shown.
static size_t rows_shown(const BlameList *list, uint64_t total, Limit limit)
{
    size_t rows = 0;

    while (rows < min_u64(list->count, limit.most_rows) &&
           (!rows || list->items[rows]->misses[D1] > total / 100 * limit.least_percent))
        rows++;
    return rows;
}

static int width_for(uint64_t total, const char *heading)
{
    return (int)max_u64(text_length(text_grouped(total).text), text_length(heading));
}

// The levels before FIRST do not apply.
static void print_cause_row(const Blame *blame, CacheLevel first, int widths[LEVELS][CAUSES],
                            const char *name)
{
    for (CacheLevel level = 0; level < LEVELS; level++)
        for (Cause cause = 0; cause < CAUSES; cause++)
            printf("%*s  ", widths[level][cause],
                   level < first ? "-" : text_grouped(blame->causes[level][cause]).text);
    printable_write(stdout, name);
    printf("\n");
}

static void print_causes(const Explanation *explanation, NameStyle names)
{
    static const char *const headings[LEVELS][CAUSES] = {{"D1 cold", "capacity", "conflict"},
                                                         {"LL cold", "capacity", "conflict"}};
    const Blame *total = &explanation->data_total, *fetches = &explanation->fetch_total;
    int widths[LEVELS][CAUSES];

    printf("\nMisses by cause\n");
    for (CacheLevel level = 0; level < LEVELS; level++) {
        for (Cause cause = 0; cause < CAUSES; cause++) {
            uint64_t most = max_u64(total->causes[level][cause], fetches->causes[level][cause]);
            widths[level][cause] = width_for(most, headings[level][cause]);
            printf("%*s  ", widths[level][cause], headings[level][cause]);
        }
    }
    printf("function\n");
    print_cause_row(total, D1, widths, "(all data)");
    print_cause_row(fetches, LL, widths, "(all instructions)");
    for (size_t i = 0; i < rows_shown(&explanation->functions, total->misses[D1], TABLE); i++) {
        const Blame *function = explanation->functions.items[i];
        char *name = explanation_function_label(explanation, function, names);
        print_cause_row(function, D1, widths, name);
        host_free(name);
    }
}

static void print_data(const Explanation *explanation)
{
    enum { SHARE_WIDTH = 6 };
    static const char *const headings[LEVELS] = {"D1", "LL"};
    const uint64_t *totals = explanation->data_total.misses;

    printf("\nMisses by data\n");
    for (CacheLevel level = 0; level < LEVELS; level++)
        printf("%*s %*s  ", width_for(totals[level], headings[level]), headings[level], SHARE_WIDTH,
               "");
    printf("data\n");
    for (size_t i = 0; i < rows_shown(&explanation->data, totals[D1], TABLE); i++) {
        const Blame *data = explanation->data.items[i];
        for (CacheLevel level = 0; level < LEVELS; level++)
            printf("%*s %*s  ", width_for(totals[level], headings[level]),
                   text_grouped(data->misses[level]).text, SHARE_WIDTH,
                   text_percentage(data->misses[level], totals[level], 1).text);
        sentences_print_data(stdout, data);
        printf("\n");
    }
}

void explain_print(const Profile *profile, NameStyle names)
{
    Explanation explanation = explanation_read(profile);
    uint64_t total = explanation.data_total.misses[D1];

    if (total) {
        print_causes(&explanation, names);
        print_data(&explanation);
        for (size_t i = 0; i < rows_shown(&explanation.lines, total, SENTENCES); i++)
            sentences_print_line(stdout, (const LineBlame *)explanation.lines.items[i], total,
                                 names);
    }
    explanation_free(&explanation);
}
