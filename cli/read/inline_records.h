// The comments in which cachesim and callcount write chains of inlined calls (docs/formats.md).
#pragma once

#include "cli/read/part.h"

// Returns false unless LINE is an "#inline" or an "#in". Those are skipped unless chains are
// wanted.
bool inline_records_read(Part *part, const char *line);

// Reads the number of a chain at *CURSOR. NULL for 0, and if the records are skipped.
const InlinedCall *inline_records_chain(const Part *part, const char **cursor);

void inline_records_finish(Part *part);
