// What its path tells of a source file or an object.
#pragma once

#include "base/compiler.h"

// How likely a file is to define a function that has code from it. From the least likely: code is
// inlined from the earlier kinds into the later.
typedef enum {
    SOURCE_UNKNOWN,
    SOURCE_OF_LIBRARY, // The system's headers, and Rust's own library.
    SOURCE_HEADER,
    SOURCE_UNIT, // Any other file, in any language.
} SourceKind;

SourceKind source_kind(const char *path);

// Whether the object at the absolute PATH is one of the distribution's libraries. The findings in
// baselines leave out the frames of these, so the answer never changes.
bool object_is_system_library(const char *path);
