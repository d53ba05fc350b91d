// Finds and reads the source files that a profile names.
#pragma once

#include <time.h>

#include "base/names.h"
#include "cli/support/words.h"

typedef struct {
    const char *path;          // Where it was found.
    ARRAY(const char *) lines; // Line N is at N - 1, without its line ending. Not yet printable.
    bool is_newer;             // Than the profile, so its lines may have moved.
    char *bytes;
} SourceText;

// Zeroed but for the first three members at first.
typedef struct {
    TextList folders;         // From -I.
    TextList path_maps;       // From --path-map: "OLD=NEW".
    struct timespec profiled; // Profile.modified. If it is zero, no file is newer.
    NameTable names;
    Map texts;
} SourceFiles;

// For the list options of a Usage table. FILES is a SourceFiles *.
#define SOURCE_OPTIONS(files)                                               \
    {"-I", "FOLDER", &(files)->folders, "also look for source files here"}, \
        {"--include", "FOLDER", &(files)->folders, "the same"},             \
    {                                                                       \
        "--path-map", "OLD=NEW", &(files)->path_maps,                       \
            "source files that were below OLD are now below NEW"            \
    }

// Fails if a folder does not exist, or a map has no "=".
void source_files_check_options(const SourceFiles *files);

// Tries NAME as the maps rewrite it, then its endings below each folder, longest first, then NAME
// itself. NULL unless one is a readable text file. The result lasts until source_files_free.
const SourceText *source_files_find(SourceFiles *files, const char *name);

void source_files_free(SourceFiles *files);
