#pragma once

#include "cli/compare/changes.h"
#include "cli/output/style.h"

// The names of the groupings, in their order, and NULL.
extern const char *const grouping_names[];

// The two profiles, the totals and the rows, in the style's format. See docs/json-formats.md.
void change_table_write(FILE *out, const Changes *changes, Style style, NameStyle names);
