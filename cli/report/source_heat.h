// The costs of a profile by source line, with the text of the files that can be found.
#pragma once

#include "cli/profile/profile.h"
#include "cli/report/page.h"

typedef struct {
    uint32_t number;
    uint64_t costs[];
} HotLine;

typedef struct {
    const Name *name;
    const SourceText *text; // NULL unless the page holds the file.
    uint64_t *costs;
    ARRAY(HotLine *) lines; // In order.
    size_t index;           // Among the files that the page holds.
} HotFile;

// The line of a function that costs most.
typedef struct {
    const HotFile *file;
    uint32_t line;
    uint64_t cost;
} HotSpot;

typedef struct {
    const Page *page;
    const Profile *profile;
    ARRAY(HotFile *) files; // Costliest first.
    size_t shown_count, left_out_count;
    HotSpot *spots; // By the index of a function.
    Map files_by_name, lines;
    Arena arena;
} SourceHeat;

SourceHeat source_heat_of(const Page *page, const Profile *profile);
void source_heat_free(SourceHeat *heat);

// A JSON list of the files, for source.js.
void source_heat_write_data(const SourceHeat *heat);

// Says which files are not shown, and why.
void source_heat_write_omissions(const SourceHeat *heat);
