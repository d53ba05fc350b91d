// annotate --assembly: chooses the functions, and lists their instructions.
#pragma once

#include "cli/assembly/code_table.h"
#include "cli/render/column_choice.h"

// The strings are the values of the options, or NULL.
typedef struct {
    const char *function, *filter, *binary, *syntax;
    const ColumnSettings *columns;
    CodeTable table; // Without its profile and its columns.
} AssemblyRequest;

// PATH is the profile's. Fails before any output unless every function's binary is the one that
// ran.
void assembly_print(const char *path, AssemblyRequest request);
