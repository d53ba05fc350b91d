// The form of standard output: its format and, for text, colour and width.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// On a terminal, the shares give way to keep this much for the names.
enum { ROOM_FOR_NAMES = 24 };

typedef enum { OUTPUT_TEXT, OUTPUT_CSV, OUTPUT_JSON, OUTPUT_MARKDOWN } OutputFormat;

// A zeroed style is plain text of any width.
typedef struct {
    OutputFormat format;
    bool has_colour;
    size_t width; // In characters; 0 if nothing is to be cut.
} Style;

// The values of the three options; NULL where one was not given.
typedef struct {
    const char *format, *colour, *width;
} StyleSettings;

// For a Usage table. SETTINGS is a StyleSettings *.
#define STYLE_OPTIONS(settings)                                                           \
    {"--format", "FORMAT", &(settings)->format, "text, csv, json or markdown [text]"},    \
        {"--color", "WHEN", &(settings)->colour,                                          \
         "always, never, or auto: on a terminal, unless NO_COLOR is set [auto]"},         \
    {                                                                                     \
        "--width", "N|all", &(settings)->width, "cut names to fit [the terminal's width]" \
    }

// What the settings leave open follows the terminal, NO_COLOR and COLUMNS. Fails on a bad value.
Style style_of(const StyleSettings *settings);

static inline bool style_is_for_people(const Style *style)
{
    return style->format == OUTPUT_TEXT || style->format == OUTPUT_MARKDOWN;
}

// For a Usage table. TARGET is a const char **.
#define ROWS_OPTION(target)                                                             \
    {                                                                                   \
        "--rows", "N|all", target, "how many rows of a table [those that fit a screen]" \
    }

// TEXT is the value of --rows. For NULL, those that fit a screen beside OTHER_LINES if FITS, or
// else 0, which stands for all.
size_t style_rows(const char *text, bool fits, size_t other_lines);

// How wide a name may be that starts after USED characters. It always gets enough to be read.
size_t style_room(const Style *style, size_t used);

typedef enum {
    COLOUR_NONE,
    COLOUR_BOLD,
    COLOUR_FAINT,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_YELLOW,
} Colour;

// Red from 10% of the whole, yellow from 1%.
Colour colour_of_share(double percent);

// These write nothing unless the style has colour.
void colour_begin(FILE *out, const Style *style, Colour colour);
void colour_end(FILE *out, const Style *style, Colour colour);
