#pragma once

#include <stdio.h>

#include "cli/flame/graph.h"

// One file that needs no other. Without scripts it is still a picture, with tooltips.
void svg_write(FILE *out, const Graph *graph);

// For an HTML page: the still picture alone, for flame.js to take over, and the <style> that all of
// them share. They use no ids, and classes only within class="flame".
void svg_write_embedded(FILE *out, const Graph *graph);
void svg_write_style(FILE *out);
