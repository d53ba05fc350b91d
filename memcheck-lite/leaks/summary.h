// Prints the totals of a leak search, as text or XML, and spells its figures.
#pragma once

#include "memcheck-lite/leaks/report.h"

typedef struct {
    char text[64];
} Figure;

// "1,024", or "1,024 (+24)" when changes are asked for.
Figure leak_figure(uint64_t now, uint64_t before, Change change);

typedef struct {
    LeakTotals now, before;
    Change change;
} LeakSummary;

void leak_summary_print(const LeakSummary *summary, const LeakQuery *query);
void leak_summary_print_xml(const LeakSummary *summary);
