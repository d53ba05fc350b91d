#include "cli/output/style.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/support/options.h"

static bool wants_colour(const char *setting)
{
    enum { AUTO, ALWAYS, NEVER };
    static const char *const choices[] = {"auto", "always", "never", NULL};
    size_t when = setting ? options_choice("--color", setting, choices) : AUTO;
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");

    if (when != AUTO)
        return when == ALWAYS;
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && text_equals(terminal, "dumb"));
}

// A pipe or a file gets whole names, whatever COLUMNS says: a script may be reading.
static size_t wanted_width(const char *setting)
{
    const char *columns = getenv("COLUMNS");
    struct winsize window;
    uint64_t width;

    if (setting)
        return text_equals(setting, "all") ? 0 : options_number("--width", setting, 0);
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0)
        return 0;
    if (columns && text_read_number(&columns, &width) && !*columns && width)
        return width;
    return window.ws_col;
}

Style style_of(const StyleSettings *settings)
{
    static const char *const formats[] = {"text", "csv", "json", "markdown", NULL};
    Style style = {OUTPUT_TEXT, wants_colour(settings->colour), wanted_width(settings->width)};

    if (settings->format)
        style.format = (OutputFormat)options_choice("--format", settings->format, formats);
    return style.format == OUTPUT_TEXT ? style : (Style){.format = style.format};
}

size_t style_rows(const char *text, bool fits, size_t other_lines)
{
    enum { USUAL_HEIGHT = 30, LEAST_ROWS = 10 };
    struct winsize window;

    if (text || !fits)
        return options_number_or_all("--rows", text, 0);
    bool has_window = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row;
    size_t height = has_window ? window.ws_row - 1U : USUAL_HEIGHT; // The prompt takes a line.
    return max_u64(height, other_lines + LEAST_ROWS) - other_lines;
}

size_t style_room(const Style *style, size_t used)
{
    enum { LEAST_ROOM = 16 };

    return style->width ? max_u64(style->width, used + LEAST_ROOM) - used : SIZE_MAX;
}

Colour colour_of_share(double percent)
{
    if (percent >= 10)
        return COLOUR_RED;
    return percent >= 1 ? COLOUR_YELLOW : COLOUR_NONE;
}

void colour_begin(FILE *out, const Style *style, Colour colour)
{
    static const int codes[] = {[COLOUR_BOLD] = 1,
                                [COLOUR_FAINT] = 2,
                                [COLOUR_RED] = 31,
                                [COLOUR_GREEN] = 32,
                                [COLOUR_YELLOW] = 33};

    if (style->has_colour && colour)
        fprintf(out, "\033[%dm", codes[colour]);
}

void colour_end(FILE *out, const Style *style, Colour colour)
{
    if (style->has_colour && colour)
        fputs("\033[0m", out);
}
