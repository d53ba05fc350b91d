#include "cli/support/printable.h"

#include <locale.h>
#include <stdarg.h>
#include <string.h>
#include <wchar.h>

#include "base/array.h"
#include "base/text.h"

#define ELLIPSIS "..."

enum { ESCAPE_LENGTH = sizeof "\\x1b" - 1 };

// Unicode's controls, the characters that reorder or break a line, and the two code points that XML
// forbids.
static bool is_printable(uint32_t code)
{
    static const struct {
        uint32_t first, last;
    } forbidden[] = {{0, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}, {0xfffe, 0xffff}};

    for (size_t i = 0; i < COUNT_OF(forbidden); i++)
        if (code >= forbidden[i].first && code <= forbidden[i].last)
            return false;
    return true;
}

// The length of the printable character at BYTES, or 0. Unlike mbrtowc, this needs no locale.
static size_t printable_length(const unsigned char *bytes)
{
    uint32_t code;

    if (*bytes < 0x80)
        return *bytes >= ' ' && *bytes != 0x7f;
    size_t length = text_read_character((const char *)bytes, &code);
    return is_printable(code) ? length : 0;
}

static const char *replacement_of(unsigned char byte, const Escape *escapes)
{
    for (; escapes->character; escapes++)
        if ((unsigned char)escapes->character == byte)
            break;
    return escapes->replacement;
}

void printable_write_escaped(FILE *out, const char *text, const Escape *escapes)
{
    const unsigned char *next = (const unsigned char *)text;

    while (*next) {
        size_t length = printable_length(next);
        const char *replacement = replacement_of(*next, escapes);
        if (replacement)
            fputs(replacement, out);
        else if (length == 1)
            fputc_unlocked(*next, out);
        else if (length)
            fwrite(next, 1, length, out);
        else
            fprintf(out, "\\x%02x", *next);
        next += length ? length : 1;
    }
}

void printable_write(FILE *out, const char *text)
{
    printable_write_escaped(out, text, &(Escape){0});
}

void printable_write_line(FILE *out, const char *text)
{
    printable_write(out, text);
    fputc('\n', out);
}

char *printable_copy(const char *text)
{
    char *copy = host_alloc(strlen(text) * ESCAPE_LENGTH + 1), *out = copy;

    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        size_t length = printable_length(next);
        out = length ? mempcpy(out, next, length) : out + sprintf(out, "\\x%02x", *next);
        next += length ? length : 1;
    }
    return copy;
}

// The program runs in the C locale, which knows no widths beyond ASCII.
static size_t width_beyond_ascii(const char *character)
{
    static locale_t utf8;
    uint32_t code;

    if (!utf8 && !(utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)))
        return 1;
    text_read_character(character, &code);
    locale_t usual = uselocale(utf8);
    int width = wcwidth((wchar_t)code);
    uselocale(usual);
    return width < 0 ? 1 : (size_t)width;
}

// Moves *CURSOR past one character, and returns its width.
static size_t step(const char **cursor)
{
    const char *character = *cursor;
    size_t length = printable_length((const unsigned char *)character);

    *cursor += length ? length : 1;
    if (length > 1)
        return width_beyond_ascii(character);
    return length ? 1 : ESCAPE_LENGTH;
}

size_t printable_width(const char *text)
{
    size_t width = 0;

    while (*text)
        width += step(&text);
    return width;
}

size_t printable_start_within(const char *text, size_t room)
{
    const char *end = text;

    for (const char *next = end; *next; end = next) {
        size_t width = step(&next);
        if (width > room)
            break;
        room -= width;
    }
    return (size_t)(end - text);
}

void printable_write_fitted(FILE *out, const char *text, size_t room)
{
    size_t rest = room == SIZE_MAX ? 0 : printable_width(text);

    if (rest > room) {
        size_t left = max_u64(room, strlen(ELLIPSIS)) - strlen(ELLIPSIS), for_tail = left / 3;
        for (const char *next = text;; text = next) {
            size_t width = step(&next);
            if (width + for_tail > left)
                break;
            char character[sizeof "\U0010ffff"] = "";
            printable_write(out, memcpy(character, text, (size_t)(next - text)));
            left -= width;
            rest -= width;
        }
        fputs(ELLIPSIS, out);
        while (rest > left)
            rest -= step(&text);
    }
    printable_write(out, text);
}

void markup_write(FILE *out, const char *markup, ...)
{
    static const Escape escapes[] = {{'&', "&amp;"},  {'<', "&lt;"},   {'>', "&gt;"},
                                     {'"', "&quot;"}, {'\'', "&#39;"}, {0}};
    va_list texts;

    va_start(texts, markup);
    for (const char *gap; (gap = strstr(markup, "{}")); markup = gap + strlen("{}")) {
        fwrite(markup, 1, (size_t)(gap - markup), out);
        printable_write_escaped(out, va_arg(texts, const char *), escapes);
    }
    fputs(markup, out);
    va_end(texts);
}

char *printable_without_tabs(const char *line)
{
    enum { TAB_WIDTH = 8 };
    ARRAY(char) text = {0};

    for (size_t column = 0; *line; line++) {
        bool is_blank = *line == '\t' || *line == '\f';
        do {
            ARRAY_PUSH(text, is_blank ? ' ' : *line);
            column += (*line & 0xc0) != 0x80;
        } while (*line == '\t' && column % TAB_WIDTH);
    }
    ARRAY_PUSH(text, '\0');
    return text.items;
}
