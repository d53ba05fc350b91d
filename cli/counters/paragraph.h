#pragma once

#include "cli/output/style.h"

// As text: LEAD, then TEXT made printable and wrapped below itself at the style's width. As
// Markdown: an item of a list.
void paragraph_write(FILE *out, const Style *style, const char *lead, const char *text);

// The rest of a paragraph of text whose lead has taken INDENT cells.
void paragraph_continue(FILE *out, const Style *style, size_t indent, const char *text);
