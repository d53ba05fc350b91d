// The misses of one source line, in words.
#pragma once

#include <stdio.h>

#include "cli/names/name_styles.h"
#include "cli/read/explanation.h"

// Such as "the variable table".
void sentences_print_data(FILE *out, const Blame *data);

void sentences_print_line(FILE *out, const LineBlame *line, uint64_t all_misses, NameStyle names);
