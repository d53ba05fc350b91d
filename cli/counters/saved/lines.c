#include "cli/counters/saved/lines.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/findings/words.h"
#include "cli/status.h"

// The title holds the command line, of which the kernel allows 6 MB.
enum { LONGEST_LINE_MB = 8, LONGEST_LINE = LONGEST_LINE_MB << 20 };

Lines lines_open(const char *path)
{
    bool is_standard_input = text_equals(path, "-");
    Lines lines = {is_standard_input ? "standard input" : path,
                   is_standard_input ? gzdopen(dup(STDIN_FILENO), "r") : gzopen(path, "re"),
                   .text = host_resize(NULL, LONGEST_LINE + 1)};

    if (!lines.file)
        fail("%s: cannot open: %s", lines.name, strerror(errno));
    return lines;
}

void lines_close(Lines *lines)
{
    gzclose(lines->file);
    host_free(lines->text);
}

void lines_fail(const Lines *lines, const char *cause)
{
    fail("%s:%" PRIu64 ": %s", lines->name, max_u64(lines->number, 1), cause);
}

static void check_reading(const Lines *lines)
{
    int error, system_error = errno;

    gzerror(lines->file, &error);
    if (error == Z_ERRNO)
        fail("%s: cannot read: %s", lines->name, strerror(system_error));
    if (error != Z_OK)
        lines_fail(lines, "the compressed data is damaged or cut short");
}

// Returns the length, or -1 at the end.
static long read_line(Lines *lines)
{
    int byte = gzgetc(lines->file);
    long length = 0;

    lines->number += byte >= 0;
    for (; byte >= 0 && byte != '\n'; byte = gzgetc(lines->file)) {
        if (!byte)
            lines_fail(lines, "a NUL byte: this is a binary or UTF-16 file, not perf stat's text");
        if (length == LONGEST_LINE)
            lines_fail(lines, word_format("the line is longer than %d MB", LONGEST_LINE_MB));
        lines->text[length++] = (char)byte;
    }
    if (byte < 0)
        check_reading(lines);
    lines->is_unended = byte < 0;
    return byte < 0 && !length ? -1 : length;
}

const char *lines_next(Lines *lines)
{
    for (long length; (length = read_line(lines)) >= 0;) {
        while (length && isspace((unsigned char)lines->text[length - 1]))
            length--;
        lines->text[length] = '\0';

        const char *line = text_after(lines->text, "\xef\xbb\xbf");
        line = line ? line : lines->text;
        line += strspn(line, " \t\r");
        if (lines->is_unended && lines->number == 1 && strchr(line, '\r'))
            lines_fail(lines, "the lines end with a carriage return alone, not with a line feed");
        if (*line)
            return line;
    }
    return NULL;
}
