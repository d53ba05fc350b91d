// The page: a list of contents, and a part for each file, which has sections.
#pragma once

#include "cli/names/name_styles.h"
#include "cli/profile/inline_mode.h"
#include "cli/render/source_files.h"
#include "cli/report/html.h"
#include "cli/support/draft.h"

// The first five members are the user's choices. It must not move while it is open.
typedef struct {
    NameStyle names;
    InlineMode inlined;
    SourceFiles *sources;         // NULL if the page is to hold no source.
    SourceFiles *earlier_sources; // The same, for the first profile of a change.
    size_t most_findings;         // Of one list.

    FILE *out; // Within the current section.
    Draft body, contents;
    const char *title;
    size_t part_count;
    bool is_in_section;
} Page;

void page_open(Page *page);

// KIND says what made the FILE. COMMAND may be NULL.
void page_begin_part(Page *page, const char *kind, const char *file, const char *command);
void page_end_part(Page *page);

// Lasts until the next section or the end of the part. KEY is a word that is new to the part.
void page_begin_section(Page *page, const char *key, const char *heading);

// NULL unless the page holds source and NAME can be found.
const SourceText *page_source(const Page *page, const char *name);

// The whole document, for host_free.
char *page_close(Page *page);
