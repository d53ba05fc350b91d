// A page for programs to read, in CSV or JSON. docs/json-formats.md gives the fields.
#pragma once

#include "cli/render/page.h"

// All of a CSV file, or one value of a JSON document.
void data_table_write(FILE *out, const Page *page);

// The JSON members that are about the whole profile, with the totals of the page's columns.
void data_table_write_summary(FILE *out, const Page *page);
