// A user's text within CSV, JSON and Markdown. It is made printable too, as for a terminal.
#pragma once

#include <stdio.h>

#include "cli/support/words.h"

// One cell. Text that a spreadsheet would take for a formula gets an apostrophe in front.
void quote_csv(FILE *out, const char *text);

// With its quotation marks, or null if TEXT is NULL.
void quote_json(FILE *out, const char *text);
void quote_json_in_html(FILE *out, const char *text); // It cannot end the <script> that holds it.

// For a paragraph or a table's cell.
void quote_markdown(FILE *out, const char *text);

// A JSON document is written as it goes, since Jansson's integers lack the 64th bit:
// the opening, then a key and a value for each further member, then the closing.
void json_document_open(FILE *out, const char *format, unsigned version);
void json_document_key(FILE *out, const char *key);
void json_document_text(FILE *out, const char *key, const char *text);
void json_document_number(FILE *out, const char *key, uint64_t number);
void json_document_texts(FILE *out, const char *key, TextList texts);
void json_document_close(FILE *out);
