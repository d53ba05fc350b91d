// A profile's explanations for programs to read. docs/json-formats.md gives the fields.
#pragma once

#include <stdio.h>

#include "cli/names/name_styles.h"
#include "cli/read/explanation.h"

// Further members of an open JSON document, or nothing if there are no explanations.
void explain_json_write(FILE *out, const Explanation *explanation, NameStyle names,
                        bool marks_inlined);
