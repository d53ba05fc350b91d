// The colours of frames, by number.
#pragma once

#include "cli/flame/graph.h"

// Those of names come first: a range each for ordinary, kernel and inlined functions. Those of
// changes run from vanished through unchanged to new.
enum { TONES = 12, NAME_COLOURS = 3 * TONES, SHADES = 5, CHANGE_COLOURS = 2 * SHADES + 1 };
enum { UNCHANGED_COLOUR = NAME_COLOURS + SHADES, COLOUR_COUNT = NAME_COLOURS + CHANGE_COLOURS };

// The parts of the larger count, in percent, at which a change earns a deeper shade.
#define PALETTE_STEPS 2, 10, 40, 100

// A function has one colour in every graph.
unsigned palette_of_name(const char *name, FrameMarks marks);

// Red for more and blue for less, the deeper the larger the change is for that frame.
unsigned palette_of_change(uint64_t before, uint64_t after);

unsigned palette_rgb(unsigned colour);
