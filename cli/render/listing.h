// Source code with its costs.
#pragma once

#include "cli/render/source_files.h"
#include "cli/render/table.h"

// Fills the empty TABLE, in order, with the files of the functions that SHOWN has rows for, the
// largest by KEYS first. Below each are those functions' lines, CONTEXT more lines around them, and
// the calls that they make. Warns of a file that has changed. FILES must outlive the table.
void listing_fill(Table *table, const Table *shown, const ColumnList *keys, SourceFiles *files,
                  uint32_t context);
