// Pieces of the page. Every text that is passed in is made safe here.
#pragma once

#include <stdbool.h>

#include "cli/support/printable.h"

// One figure of a list of class "tiles". REMARK may be NULL.
void html_tile(FILE *out, const char *name, const char *value, const char *remark, bool is_bad);

void html_notice(FILE *out, const char *text);
