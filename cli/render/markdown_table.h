// A page as a table in Markdown: the program's totals, then the rows.
#pragma once

#include "cli/render/page.h"

void markdown_table_write(FILE *out, const Page *page);
