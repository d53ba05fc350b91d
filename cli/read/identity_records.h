// The comments that name a profile's threads and the builds of its objects.
#pragma once

#include "cli/read/part.h"

// Returns whether LINE is one of them. Another writer's comment that only starts so is none.
bool identity_records_read(Part *part, const char *line);
