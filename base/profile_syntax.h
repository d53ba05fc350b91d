// What the writers and the reader of profiles agree on. docs/formats.md describes the files.
#pragma once

#include "base/names.h"
#include "base/writer.h"

// A header line: this prefix, the tool's name and the version.
#define PROFILE_FORMAT_PREFIX "desc: Format: grindkit "
enum { PROFILE_FORMAT_VERSION = 1 };

// Stands in place of the header until the rest of the file is on disk.
#define PROFILE_UNFINISHED_MARK "unfinished"

#define PROFILE_BUILD_PREFIX "#build-id " // Then the ID, and the object that has it.
#define PROFILE_NO_BUILD_ID "none"

// One call path, in a comment so that other readers of the Callgrind format skip it.
#define PROFILE_PATH_PREFIX "#path "
#define PROFILE_NAMESAKE_PREFIX "#namesake "

// Starts the description of a profile that has folded paths.
#define PROFILE_FOLDED_DESCRIPTION "Folded: "

// For the gate. Then the position of a --region option and a path at which it starts, both from 1.
#define PROFILE_REGION_PREFIX "#region "

// Stands as the caller of whatever starts on a stack of its own.
#define PROFILE_COROUTINE_ROOT "(coroutine)"

// Follows a "fn=" of Cachegrind's format, with the file that defines the function, or with nothing
// if that is the current one.
#define PROFILE_HOME_MARK "#home"

#define PROFILE_UNKNOWN_NAME "???"

void profile_write_format(Writer *writer, const char *tool);

// Line breaks within TEXT become spaces.
void profile_write_text(Writer *writer, const char *text);

// A whole line: KEY, then TEXT.
void profile_write_field(Writer *writer, const char *key, const char *text);

// The "fn=" line of Cachegrind's format for the code of FUNCTION in FILE. HOME is NULL if unknown.
void profile_write_function(Writer *writer, const Name *function, const Name *file,
                            const Name *home);

// Each count after a space, then the end of the line.
void profile_write_counts(Writer *writer, const uint64_t *counts, size_t count);
