// Pieces of the page. Every text that is passed in is made safe here.
#pragma once

#include <stdbool.h>

#include "cli/support/printable.h"

// Follows the name of an inlined function. cells.js writes the same.
#define HTML_INLINED_MARK "<span class=\"mark inlined\">inlined</span>"

// One figure of a list of class "tiles". REMARK may be NULL.
void html_tile(FILE *out, const char *name, const char *value, const char *remark, bool is_bad);

void html_notice(FILE *out, const char *text);
