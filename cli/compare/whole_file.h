// Output files that are replaced whole or not at all.
#pragma once

#include <stdio.h>

typedef void FileWriter(FILE *out, const void *content);

// WRITE must not fail. A device or a pipe is written to as it is.
void whole_file_write(const char *path, FileWriter *write, const void *content);

// Fails if OUTPUT is one of INPUTS, which end with NULL and may hold "-". WHAT would be written.
void whole_file_spare_inputs(const char *output, char *const *inputs, const char *what);
