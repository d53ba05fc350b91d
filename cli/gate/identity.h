// Reduces a stack to the frames of the project's own code.
#pragma once

#include "cli/memory/finding.h"

bool identity_is_system_object(const char *path);

// Sets the steps, the code mark and the place of FINDING from its stack and its program.
void identity_derive(Finding *finding);
