// Pieces of the page. Every text that is passed in is made safe here.
#pragma once

#include <stdio.h>

#include "base/compiler.h"

// Writes MARKUP, with the next argument as text in place of each "{}".
void html_write(FILE *out, const char *markup, ...);

// One figure of a list of class "tiles". REMARK may be NULL.
void html_tile(FILE *out, const char *name, const char *value, const char *remark, bool is_bad);

void html_notice(FILE *out, const char *text);

// A JSON string that cannot end the <script> that holds it.
void html_json_text(FILE *out, const char *text);

// A line of source, with spaces for its tabs. For host_free.
char *html_without_tabs(const char *line);
