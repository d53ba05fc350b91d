// The tool's half of reading, matching and writing suppressions, for VG_(needs_tool_errors).
#pragma once

#include "plugin/core.h"

Bool suppressions_recognise(const HChar *kind, Supp *core_part);
Bool suppressions_read_detail(Int fd, HChar **line, SizeT *room, Int *line_number, Supp *core_part);
Bool suppressions_match(const Error *error, const Supp *core_part);
const HChar *suppressions_kind_name(const Error *error);
SizeT suppressions_print_detail(const Error *error, HChar *text, Int room);
SizeT suppressions_print_use(const Supp *core_part, HChar *text, Int room);
void suppressions_note_use(const Error *error, const Supp *core_part);

// What leak suppressions have covered is counted for the latest search only.
void suppressions_begin_leak_search(void);
