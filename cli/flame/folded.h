#pragma once

#include <stdio.h>

#include "cli/flame/graph.h"

// A line such as "main;load;io 1234" for each frame that has a weight of its own.
void folded_write(FILE *out, const Graph *graph);
