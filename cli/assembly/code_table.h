// Writes listings of instructions: for people among their source lines, and for programs as rows.
#pragma once

#include "cli/assembly/code_listing.h"
#include "cli/profile/inline_mode.h"
#include "cli/render/page.h"
#include "cli/render/source_files.h"

typedef ARRAY(CodeListing) CodeListings;

typedef struct {
    Profile *profile;
    const ColumnList *columns;
    NameStyle names;
    Style style;
    InlineMode inlined;
    uint32_t context; // How many instructions without costs are shown around those with some.
    SourceFiles *files;
} CodeTable;

void code_table_write(FILE *out, const CodeTable *table, const CodeListings *listings);
