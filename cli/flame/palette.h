// The colours of frames, by number.
#pragma once

#include <stdint.h>

// Those of names come first. Those of changes run from vanished through unchanged to new.
enum { NAME_COLOURS = 12, SHADES = 5, CHANGE_COLOURS = 2 * SHADES + 1 };
enum { COLOUR_COUNT = NAME_COLOURS + CHANGE_COLOURS };

// A function has one colour in every graph.
unsigned palette_of_name(const char *name);

// Red for more and blue for less, the deeper the larger the change is for that frame.
unsigned palette_of_change(uint64_t before, uint64_t after);

unsigned palette_rgb(unsigned colour);
