// The functions that a user means by a name.
#pragma once

#include "cli/profile/profile.h"

// A zeroed selection holds every function.
typedef struct {
    bool *by_index;
} Selection;

// TEXT is a name, with or without its parameters, its clone suffix or its "(PLACE)". If no function
// goes by it, it is a pattern with * and ?. Fails, naming OPTION, if that matches none either.
Selection selection_of(const Profile *profile, const char *option, const char *text);

// From the values of --function and --filter, which may be NULL. The second selects the functions
// whose name holds it, as it stands or as an extended regular expression.
Selection selection_by_options(const Profile *profile, const char *function, const char *filter);

bool selection_has(const Selection *selection, const Function *function);
void selection_free(Selection *selection);
