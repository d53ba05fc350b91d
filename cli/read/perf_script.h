// The text that `perf script` prints.
#pragma once

#include "cli/read/reader.h"
#include "cli/read/recorded_binaries.h"
#include "cli/support/input.h"

// A line, with what the input has taken off it.
typedef struct {
    char *text;
    size_t indent;
    bool has_tab; // In its indentation.
    uint64_t number;
} ScriptLine;

// TEXT is the line that INPUT gave last, or NULL at the end.
ScriptLine perf_script_line(const Input *input, char *text);

// Whether LINE can only be perf's: it has a time, an event or a padded address.
bool perf_script_matches(ScriptLine line);

// Whether LINE is one frame of a call chain.
bool perf_script_is_frame(ScriptLine line);

// Reads FIRST, then SECOND and the rest of INPUT. Returns false, with the profile still empty, if
// that holds no sample. BINARIES, unless it is NULL, gives the frames lines and inlined calls.
bool perf_script_read(Profile *profile, Input *input, ScriptLine first, ScriptLine second,
                      ProfileDetail detail, RecordedBinaries *binaries);
