// How likely a source file is to define a function that has code from it, going by its path.
#pragma once

// From the least likely: code is inlined from the earlier kinds into the later.
typedef enum {
    SOURCE_UNKNOWN,
    SOURCE_OF_LIBRARY, // The system's headers, and Rust's own library.
    SOURCE_HEADER,
    SOURCE_UNIT, // Any other file, in any language.
} SourceKind;

SourceKind source_kind(const char *path);
