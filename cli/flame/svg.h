#pragma once

#include <stdio.h>

#include "cli/flame/graph.h"

// One file that needs no other. Without scripts it is still a picture, with tooltips.
void svg_write(FILE *out, const Graph *graph);
