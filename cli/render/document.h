// All that annotate prints, in the format that its pages ask for.
#pragma once

#include "cli/render/page.h"

// The members of the JSON document, up to the key of PAGE's rows.
void document_open_json(FILE *out, const char *view, const Page *page);

// VIEW names the first page in JSON. LISTING may be NULL; CSV has room for one table, and then
// holds the listing.
void document_write(FILE *out, const char *view, const Page *page, const Page *listing);
