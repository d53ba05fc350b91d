// The project's source files: their names in reports, and marks that stand for the text of a line.
// All strings are words.
#pragma once

#include "cli/memory/finding.h"

// The root is the checkout that holds the current folder, or else the project around this build
// tree, the folder of BASELINE if that lies above, or the current folder.
void sources_find_root(const char *baseline);

// PATH without "." and "..", and relative if it lies below the root.
const char *sources_name(const char *path);
void sources_name_frame(StackFrame *frame); // The same for its file and its object.

// The full path for NAME, from sources_name.
const char *sources_path(const char *name);

// Whether NAME, from sources_name, is a file below the root.
bool sources_has(const char *name);

// Zero if the file cannot be read, or has changed since OBJECT was built. OBJECT may be NULL.
uint32_t sources_mark(const char *name, uint64_t line, const char *object);

bool sources_holds_mark(const char *name, uint32_t mark);

// Whether two lines differ in nothing but their numbers.
static inline bool marks_are_alike(uint32_t first, uint32_t second)
{
    return first >> 16 == second >> 16;
}
