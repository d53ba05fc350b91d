#pragma once

#include <string.h>

#include "cli/support/words.h"

// Whether both paths lead to one regular file.
bool files_are_same(const char *first, const char *second);

// The rest of PATH if it lies below FOLDER, or NULL.
const char *files_below(const char *path, const char *folder);

const char *files_base_name(const char *path);

// These return words, and follow no links.
const char *files_folder(const char *path); // All before the base name.
const char *files_current_folder(void);
const char *files_tidy(const char *path); // Without ".", ".." and double slashes.
const char *files_absolute(const char *path);

// Like realpath, as a word. A lack of memory does not pass for a missing file.
const char *files_real_path(const char *path);

// With those above it. Fails with the cause.
void files_create_folders(const char *folder);

// The whole file and a terminator, for host_free. NULL, with errno set, if it cannot be read. SIZE
// may be NULL.
char *files_read(const char *path, size_t *size);

// The number that the file starts with, as one of the kernel's settings does. False if it has none.
bool files_read_number(const char *path, long *value);

// Cuts the next line off *REST, which starts as what files_read gave. NULL at the end.
static inline char *files_next_line(char **rest)
{
    return *rest && **rest ? strsep(rest, "\n") : NULL;
}

// A word of up to LENGTH bytes. NULL, with errno set, if the file cannot be opened.
const char *files_start(const char *path, size_t length);

// A file of texts that each end in a zero byte. They are read as words, and a missing file has
// none. The writing returns false if the file exists, and fails on anything else.
TextList files_read_texts(const char *path);
bool files_create_with_texts(const char *path, TextList texts);

// The paths of FOLDER's members whose names fit the shell's PATTERN, in order, as words.
TextList files_list(const char *folder, const char *pattern);
