#pragma once

#include <stdio.h>

#include "cli/flame/graph.h"

// One file that needs no other. Without scripts it is still a picture, with tooltips.
void svg_write(FILE *out, const Graph *graph);

// For an HTML page: an <svg> element for each graph, as many as it likes, and once, after the last
// of them, the <style> and the <script> that they share. They use no ids, and classes only within
// class="flame". Keys act on the graph that has the pointer or the focus.
void svg_write_embedded(FILE *out, const Graph *graph);
void svg_write_embedded_support(FILE *out);
