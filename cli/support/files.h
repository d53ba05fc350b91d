#pragma once

#include <stdbool.h>
#include <stdio.h>

// Whether both paths lead to one regular file.
bool files_are_same(const char *first, const char *second);

// The rest of PATH if it lies below FOLDER, or NULL.
const char *files_below(const char *path, const char *folder);

const char *files_base_name(const char *path);

// These return a string for host_free, and follow no links.
char *files_current_folder(void);
char *files_tidy(const char *path); // Without ".", ".." and double slashes.
char *files_absolute(const char *path);
char *files_beside(const char *path, const char *name); // NAME in the folder of PATH.

// Like realpath, fopen for reading and getline, but a lack of memory does not pass for a missing
// file or for its end.
char *files_real_path(const char *path);
FILE *files_open(const char *path);
bool files_next_line(FILE *in, char **line, size_t *room);

// The whole file and a terminator, for host_free. NULL, with errno set, if it cannot be read.
char *files_read(const char *path, size_t *size);
