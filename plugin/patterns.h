// The functions that a user means by the value of an option such as --toggle-collect.
#pragma once

#include "plugin/core.h"

typedef struct Pattern Pattern;

// TEXT is a name in any form of base/name_forms.h, mangled or not, and may end in the " (PLACE)"
// that annotate prints. If no function has that name, * and ? are wildcards. TEXT must outlive the
// run, as the pattern does.
Pattern *pattern_new(const char *text);

// Whether a function that PATTERN means starts at ADDRESS.
bool pattern_selects(Pattern *pattern, Addr address);
