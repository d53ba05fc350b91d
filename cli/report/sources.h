// The source files that a part's lines and calls lie in, with the text of those that can be found.
#pragma once

#include "cli/report/page.h"
#include "cli/report/shown.h"

// The two sides of a change share one unless its text differs between them.
typedef struct {
    const char *name;       // A word, and the file's name in addresses.
    const SourceText *text; // NULL unless the page holds it.
    const char *lack;       // Why it does not, for the scripts.
    bool is_on[SIDES];
    size_t index;
    ARRAY(uint32_t) lines;   // Those that have costs or calls, in order, without line 0.
    uint64_t costs[][SIDES]; // The self costs of each event.
} ShownFile;

typedef struct {
    const Page *page;
    const Shown *shown;
    ARRAY(ShownFile *) files;
    Map by_name[SIDES], by_tidy_name[SIDES], lines;
    Arena arena;
} Sources;

Sources sources_of(const Page *page, const Shown *shown);
void sources_free(Sources *sources);

// NULL unless a line or a call of that side's profile lies in NAME.
const ShownFile *sources_file(const Sources *sources, Side side, const Name *name);

// The one file whose listing has LINE, and whose path or base name is NAME. Or NULL.
const ShownFile *sources_find_line(const Sources *sources, const char *name, uint64_t line);

bool sources_have_lines(const Sources *sources);

// A JSON list of the files, for model.js.
void sources_write_data(const Sources *sources);

// Says which files have no text on the page, and why.
void sources_write_omissions(const Sources *sources);
