// Debuggers, sanitized programs and setuid ones run natively and untraced, so nothing that they
// start can be checked. The gate must then hear if that may have been a program to judge.
#pragma once

#include "cli/gate/run/conflicts.h"
#include "cli/gate/run/plan.h"

// Call just before the exec of such a program, which is known as NAME. This may return in a child.
void out_of_reach_prepare(const Plan *plan, const char *folder, const char *name, const char *path,
                          Conflict conflict);
