#include "memcheck-lite/leaks/summary.h"

#include "base/text.h"
#include "memcheck-lite/state/ledger.h"
#include "plugin/refusals.h"

static const char *const heuristic_names[HEURISTIC_COUNT] = {
    NULL, "stdstring", "length64", "newarray", "multipleinheritance", "swisstable"};

Figure leak_figure(uint64_t now, uint64_t before, Change change)
{
    Figure result;
    bool grew = now >= before;

    if (change == CHANGE_ANY)
        VG_(sprintf)(result.text, "%'lu", now);
    else
        VG_(sprintf)(result.text, "%'lu (%c%'lu)", now, grew ? '+' : '-',
                     grew ? now - before : before - now);
    return result;
}

static bool was_used(const LeakSummary *summary, size_t heuristic)
{
    return summary->now.by_heuristic[heuristic].blocks ||
           summary->before.by_heuristic[heuristic].blocks;
}

static void print_amount(const char *label, Amount now, Amount before, Change change)
{
    enum { LABEL_WIDTH = 18 };
    int width = (int)max_u64(LABEL_WIDTH, text_length(label)); // The core cuts a text to its width.

    VG_(umsg)("%*s: %s bytes in %s blocks\n", width, label,
              leak_figure(now.bytes, before.bytes, change).text,
              leak_figure(now.blocks, before.blocks, change).text);
}

static void print_heuristics(const LeakSummary *summary)
{
    bool has_heading = false;

    for (size_t i = HEURISTIC_NONE + 1; i < HEURISTIC_COUNT; i++) {
        char label[64];
        if (!was_used(summary, i))
            continue;
        if (!has_heading)
            VG_(umsg)("%22sof which reachable via heuristic:\n", "");
        has_heading = true;
        VG_(sprintf)(label, "%24s%-19s", "", heuristic_names[i]);
        print_amount(label, summary->now.by_heuristic[i], summary->before.by_heuristic[i],
                     summary->change);
    }
}

static void print_advice(const LeakTotals *totals, const LeakQuery *query)
{
    uint64_t blocks = 0;

    for (size_t kind = 0; kind < LEAK_KIND_COUNT; kind++)
        blocks += totals->by_kind[kind].blocks;
    if (!query->is_full && blocks)
        VG_(umsg)("%s to see details of leaked memory\n", query->is_by_monitor
                                                              ? "Add 'full' to leak_check"
                                                              : "Rerun with --leak-check=full");
    else if (totals->by_kind[LEAK_REACHABLE].blocks && !(query->shown_kinds >> LEAK_REACHABLE & 1))
        VG_(umsg)("Add %s to list the reachable blocks too.\n",
                  query->is_by_monitor ? "'reachable any' to leak_check" : "--show-leak-kinds=all");
}

void leak_summary_print(const LeakSummary *summary, const LeakQuery *query)
{
    const LeakTotals *now = &summary->now, *before = &summary->before;

    if (!ledger_total.live_blocks) {
        if (!refusals_held_the_program_back()) // Most of it may not have run.
            VG_(umsg)("All heap blocks were freed -- no leaks are possible\n\n");
        return;
    }
    VG_(umsg)("LEAK SUMMARY:\n");
    for (size_t kind = LEAK_KIND_COUNT; kind--;)
        print_amount(leak_names[kind].phrase, now->by_kind[kind], before->by_kind[kind],
                     summary->change);
    print_heuristics(summary);
    print_amount("suppressed", now->suppressed, before->suppressed, summary->change);
    print_advice(now, query);
    VG_(umsg)("\n");
}

static void print_xml_amount(const char *indent, Amount now, Amount before, Change change)
{
    VG_(printf_xml)("%s<bytes>%s</bytes>\n%s<blocks>%s</blocks>\n", indent,
                    leak_figure(now.bytes, before.bytes, change).text, indent,
                    leak_figure(now.blocks, before.blocks, change).text);
}

static void print_xml_heuristics(const LeakSummary *summary)
{
    for (size_t i = HEURISTIC_NONE + 1; i < HEURISTIC_COUNT; i++) {
        if (!was_used(summary, i))
            continue;
        VG_(printf_xml)("    <reachable_heuristic>\n      <kind>%s</kind>\n", heuristic_names[i]);
        print_xml_amount("      ", summary->now.by_heuristic[i], summary->before.by_heuristic[i],
                         summary->change);
        VG_(printf_xml)("    </reachable_heuristic>\n");
    }
}

void leak_summary_print_xml(const LeakSummary *summary)
{
    const LeakTotals *now = &summary->now, *before = &summary->before;

    VG_(printf_xml)("<leak_summary>\n");
    for (size_t kind = LEAK_KIND_COUNT; kind--;) {
        VG_(printf_xml)("  <%s>\n", leak_names[kind].xml_tag);
        print_xml_amount("    ", now->by_kind[kind], before->by_kind[kind], summary->change);
        if (kind == LEAK_REACHABLE)
            print_xml_heuristics(summary);
        VG_(printf_xml)("  </%s>\n", leak_names[kind].xml_tag);
    }
    VG_(printf_xml)("  <suppressed>\n");
    print_xml_amount("    ", now->suppressed, before->suppressed, summary->change);
    VG_(printf_xml)("  </suppressed>\n</leak_summary>\n\n");
}
