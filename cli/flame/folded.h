#pragma once

#include <stdio.h>

#include "cli/flame/graph.h"

// A line such as "main;load;io 1234" for each frame that has a weight of its own. A graph of
// a change has two weights on each line, the earlier one first.
void folded_write(FILE *out, const Graph *graph);
