#include "memcheck-lite/leaks/report.h"

#include "base/text.h"
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/errors/suppressions.h"
#include "memcheck-lite/ledger.h"
#include "memcheck-lite/settings.h"

typedef struct {
    char text[64];
} Figure;

static const char *const kind_names[LEAK_KIND_COUNT] = {"still reachable", "possibly lost",
                                                        "indirectly lost", "definitely lost"};

static LeakTotals totals, totals_before;
static Change latest_change;

LeakQuery leak_report_default_query(void)
{
    return (LeakQuery){.is_full = settings.leak_check == LEAK_CHECK_FULL,
                       .shown_kinds = settings.shown_leak_kinds,
                       .counted_kinds = settings.counted_leak_kinds,
                       .heuristics = settings.heuristics,
                       .most_records = UINT64_MAX};
}

// "1,024", or "1,024 (+24)" when changes are asked for.
static Figure figure(uint64_t now, uint64_t before)
{
    Figure result;
    bool grew = now >= before;

    if (latest_change == CHANGE_ANY)
        VG_(sprintf)(result.text, "%'lu", now);
    else
        VG_(sprintf)(result.text, "%'lu (%c%'lu)", now, grew ? '+' : '-',
                     grew ? now - before : before - now);
    return result;
}

ProblemHeading leak_report_heading(const Loss *loss)
{
    ProblemHeading heading;
    char *end = heading.text;

    end += VG_(sprintf)(end, "%s",
                        figure(loss->now.bytes + loss->indirect_bytes,
                               loss->before.bytes + loss->indirect_bytes_before)
                            .text);
    if (loss->indirect_bytes)
        end += VG_(sprintf)(end, " (%s direct, %s indirect)",
                            figure(loss->now.bytes, loss->before.bytes).text,
                            figure(loss->indirect_bytes, loss->indirect_bytes_before).text);
    VG_(sprintf)(end, " bytes in %s blocks are %s in %sloss record %'u of %'lu",
                 figure(loss->now.blocks, loss->before.blocks).text, kind_names[loss->kind],
                 latest_change == CHANGE_NEW ? "new " : "", loss->number, losses_latest()->count);
    return heading;
}

static bool is_of_interest(const Loss *loss, Change change)
{
    switch (change) {
    case CHANGE_INCREASED:
        return loss->now.bytes > loss->before.bytes || loss->now.blocks > loss->before.blocks ||
               loss->indirect_bytes > loss->indirect_bytes_before;
    case CHANGE_CHANGED:
        return loss->now.bytes != loss->before.bytes || loss->now.blocks != loss->before.blocks ||
               loss->indirect_bytes != loss->indirect_bytes_before;
    case CHANGE_NEW:
        return loss->now.blocks && !loss->before.blocks;
    default:
        return loss->now.blocks;
    }
}

static bool is_selected(const Loss *loss, const LeakQuery *query, unsigned kinds)
{
    return query->is_full && kinds >> loss->kind & 1 && is_of_interest(loss, query->change);
}

static void add(Amount *sum, Amount part)
{
    sum->bytes += part.bytes;
    sum->blocks += part.blocks;
}

static void report_loss(ThreadId thread, Loss *loss, bool shows, bool counts)
{
    ProblemHeading heading = shows ? leak_report_heading(loss) : (ProblemHeading){""};
    Problem problem = {PROBLEM_LEAK, .size = loss->now.bytes + loss->indirect_bytes,
                       .other = loss->now.blocks, .detail = heading.text, .leak_kind = loss->kind};

    loss->is_suppressed =
        errors_report_once(thread, unwind_context(loss->stack), &problem, shows, counts);
    add(loss->is_suppressed ? &totals.suppressed : &totals.by_kind[loss->kind], loss->now);
    for (size_t i = 0; i < HEURISTIC_COUNT && !loss->is_suppressed; i++)
        add(&totals.by_heuristic[i], loss->by_heuristic[i]);
}

static void report_losses(ThreadId thread, const LeakQuery *query)
{
    const Losses *losses = losses_search(query->heuristics);
    size_t first_shown = losses->count;

    totals_before = totals;
    totals = (LeakTotals){0};
    latest_change = query->change;
    suppressions_begin_leak_search();

    // A limit keeps the largest, which come last.
    for (uint64_t left = query->most_records; first_shown && left; first_shown--)
        left -= is_selected(losses->items[first_shown - 1], query, query->shown_kinds);
    for (size_t i = 0; i < losses->count; i++) {
        Loss *loss = losses->items[i];
        bool shows = i >= first_shown && is_selected(loss, query, query->shown_kinds);
        bool counts = is_selected(loss, query, query->counted_kinds);
        if (shows || counts || !query->skips_totals)
            report_loss(thread, loss, shows, counts);
    }
}

static void print_amount(const char *label, Amount now, Amount before)
{
    enum { LABEL_WIDTH = 18 };
    int width = (int)max_u64(LABEL_WIDTH, text_length(label)); // The core cuts a text to its width.
    Figure bytes = figure(now.bytes, before.bytes), blocks = figure(now.blocks, before.blocks);

    VG_(umsg)("%*s: %s bytes in %s blocks\n", width, label, bytes.text, blocks.text);
}

static void print_heuristics(void)
{
    static const char *const labels[HEURISTIC_COUNT] = {NULL, "stdstring", "length64", "newarray",
                                                        "multipleinheritance"};
    bool has_heading = false;

    for (size_t i = HEURISTIC_NONE + 1; i < HEURISTIC_COUNT; i++) {
        char label[64];
        if (!totals.by_heuristic[i].blocks && !totals_before.by_heuristic[i].blocks)
            continue;
        if (!has_heading)
            VG_(umsg)("%22sof which reachable via heuristic:\n", "");
        has_heading = true;
        VG_(sprintf)(label, "%24s%-19s", "", labels[i]);
        print_amount(label, totals.by_heuristic[i], totals_before.by_heuristic[i]);
    }
}

static void print_advice(const LeakQuery *query)
{
    uint64_t blocks = 0;

    for (size_t kind = 0; kind < LEAK_KIND_COUNT; kind++)
        blocks += totals.by_kind[kind].blocks;
    if (!query->is_full && blocks)
        VG_(umsg)("%s to see details of leaked memory\n", query->is_by_monitor
                                                              ? "Add 'full' to leak_check"
                                                              : "Rerun with --leak-check=full");
    else if (totals.by_kind[LEAK_REACHABLE].blocks && !(query->shown_kinds >> LEAK_REACHABLE & 1))
        VG_(umsg)("Add %s to list the reachable blocks too.\n",
                  query->is_by_monitor ? "'reachable any' to leak_check" : "--show-leak-kinds=all");
}

static void print_summary(const LeakQuery *query)
{
    if (!ledger_total.live_blocks) {
        VG_(umsg)("All heap blocks were freed -- no leaks are possible\n\n");
        return;
    }
    VG_(umsg)("LEAK SUMMARY:\n");
    for (size_t kind = LEAK_KIND_COUNT; kind--;)
        print_amount(kind_names[kind], totals.by_kind[kind], totals_before.by_kind[kind]);
    print_heuristics();
    print_amount("suppressed", totals.suppressed, totals_before.suppressed);
    print_advice(query);
    VG_(umsg)("\n");
}

void leak_report(ThreadId thread, const LeakQuery *query)
{
    report_losses(thread, query);
    if ((VG_(clo_verbosity) > 0 || query->is_by_monitor) && !VG_(clo_xml))
        print_summary(query);
}

void leak_report_silently(ThreadId thread)
{
    report_losses(thread, &(LeakQuery){.heuristics = settings.heuristics});
}

const LeakTotals *leak_report_totals(void)
{
    return &totals;
}
