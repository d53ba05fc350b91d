// A page as aligned text: the program's totals, then the rows.
#pragma once

#include "cli/render/page.h"

void text_table_write(FILE *out, const Page *page);
