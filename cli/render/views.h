// The ways to fill an empty table. Each keeps to the functions that the table's filter selects.
#pragma once

#include "cli/render/table.h"

void view_functions(Table *table);
void view_lines(Table *table);

// With inclusive costs: a line's own, and those of what is called or inlined there.
void view_lines_with_calls(Table *table);

// Files or objects, and below each its functions, unless the filter allows one level only. A file
// has the costs of its own lines, wherever they were inlined.
void view_files(Table *table);
void view_objects(Table *table);

// The edges that start or end at a selected function.
void view_edges(Table *table);

// Functions, with a row for each call site below them.
void view_callers(Table *table);
void view_callees(Table *table);

// Threads, with their functions below them.
void view_threads(Table *table);

// The call paths, from the outermost selected functions down, with recursion collapsed.
void view_top_down(Table *table);

// Functions, with the chains of callers through which their figures came about below them.
void view_bottom_up(Table *table);
