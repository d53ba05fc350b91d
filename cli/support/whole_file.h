// Output files that are replaced whole or not at all.
#pragma once

#include <stdio.h>

// A writer may end the process with fail.
typedef void FileWriter(FILE *out, const void *content);

// A FileWriter for a string.
void whole_file_put_text(FILE *out, const void *text);

// A reader sees the old file or the new one, whatever happens meanwhile. A link stays one, and the
// file keeps its permissions. Returns an errno value.
int whole_file_replace(const char *path, FileWriter *write, const void *content);

// The same for a file that the user names as the output. A device or a pipe is written to as it is.
// Fails with the cause, which may be that the file is read-only.
void whole_file_write(const char *path, FileWriter *write, const void *content);

// Where the draft of PATH is made: beside the file itself, if PATH is a link. A word.
const char *whole_file_folder(const char *path);

// Fails if OUTPUT is one of INPUTS, which end with NULL and may hold "-". WHAT would be written.
void whole_file_spare_inputs(const char *output, char *const *inputs, const char *what);
