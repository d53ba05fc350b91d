#pragma once

#include "cli/report/sources.h"

// All that the scripts know of a part, as JSON in a <script>. model.js reads it.
void data_write(const Sources *sources);

// "data reads" for "Dr". NULL if the name has to speak for itself.
const char *event_meaning(const char *name);
