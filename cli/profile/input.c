#include "cli/profile/input.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/status.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

// The kernel allows a command line of 6 MB. Only the pages that a line reaches take memory.
enum { LONGEST_LINE_MB = 8, BUFFER_SIZE = LONGEST_LINE_MB << 20, READ_SIZE = 64 * 1024 };
enum { LONGEST_CAUSE = 1024, LONGEST_QUOTE = 40 };

void input_open(Input *input, const char *path)
{
    bool is_standard_input = text_equals(path, "-");

    *input = (Input){.name = is_standard_input ? "standard input" : path};
    input->fd = is_standard_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (input->fd < 0)
        fail("%s: cannot open: %s", path, strerror(errno));

    struct stat status;
    if (fstat(input->fd, &status) == 0 && S_ISREG(status.st_mode))
        input->modified = status.st_mtim;
    input->buffer = host_resize(NULL, BUFFER_SIZE);
}

void input_close(Input *input)
{
    if (input->fd != STDIN_FILENO)
        close(input->fd);
    host_free(input->buffer);
}

void input_fail(const Input *input, const char *format, ...)
{
    char cause[LONGEST_CAUSE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    fail("%s:%" PRIu64 ": %s%s", input->name, max_u64(input->line_number, 1), cause,
         input->may_be_cut ? " (the file seems to be cut short)" : "");
}

// Returns false at the end of the file.
static bool read_more(Input *input)
{
    if (input->start) {
        input->end -= input->start;
        memmove(input->buffer, input->buffer + input->start, input->end);
        input->start = 0;
    }
    if (input->end == BUFFER_SIZE)
        input_fail(input, "the line is longer than %d MB", LONGEST_LINE_MB);

    ssize_t size =
        read(input->fd, input->buffer + input->end, min_u64(READ_SIZE, BUFFER_SIZE - input->end));
    if (size < 0)
        fail("%s: cannot read: %s", input->name, strerror(errno));
    input->end += (size_t)size;
    return size > 0;
}

static bool is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\r';
}

// Ends the text at END or earlier.
static char *trimmed(char *text, char *end)
{
    while (end > text && is_space(end[-1]))
        end--;
    *end = '\0';
    if (text_after(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    while (is_space(*text))
        text++;
    return text;
}

// Editors drop the last line feed. A closing line may lack it, because its counts are checked.
static char *unended_line(Input *input, char *line)
{
    if (!*line) {
        input->line_number--;
        return NULL;
    }
    if (strchr(line, '\r'))
        input_fail(input, "the lines end with a carriage return alone, not with a line feed");
    if (!text_after(line, "summary:") && !text_after(line, "totals:"))
        input_fail(input, "the last line has no line feed: the file is cut short");
    input->may_be_cut = true;
    return line;
}

static char *next_line(Input *input)
{
    size_t length = 0;

    input->line_number++;
    for (;;) {
        char *line = input->buffer + input->start;
        size_t available = input->end - input->start;
        char *line_break = memchr(line + length, '\n', available - length);
        size_t reached = line_break ? (size_t)(line_break - line) : available;
        if (memchr(line + length, '\0', reached - length))
            input_fail(input, "a NUL byte: this is a binary, compressed or UTF-16 file");
        length = reached;
        if (line_break) {
            input->start += length + 1;
            return trimmed(line, line_break);
        }
        if (!read_more(input))
            break;
    }
    input->end = 0;
    return unended_line(input, trimmed(input->buffer, input->buffer + length));
}

char *input_next_line(Input *input)
{
    char *line;

    do
        line = next_line(input);
    while (line && !*line);
    return line;
}

uint64_t input_number(const Input *input, const char **cursor, const char *what)
{
    const char *end = *cursor;
    uint64_t value;

    if (text_read_number(&end, &value) && (!*end || skip_blanks(end) != end)) {
        *cursor = skip_blanks(end);
        return value;
    }

    size_t length = strcspn(*cursor, " \t");
    int quoted = (int)min_u64(length, LONGEST_QUOTE);
    if (!length)
        input_fail(input, "%s is missing", what);
    if (strspn(*cursor, "0123456789") == length)
        input_fail(input, "%.*s is too large for 64 bits", quoted, *cursor);
    input_fail(input, "expected %s, found '%.*s'", what, quoted, *cursor);
}

void input_counts(const Input *input, const char *text, uint64_t *counts, size_t count)
{
    text = skip_blanks(text);
    for (size_t i = 0; i < count; i++) {
        counts[i] = 0;
        if (*text == '.' && (!text[1] || is_space(text[1])))
            text = skip_blanks(text + 1);
        else if (*text)
            counts[i] = input_number(input, &text, "a count");
    }
    if (*text)
        input_fail(input, "more counts than the %zu that 'events:' names", count);
}

void input_add(const Input *input, uint64_t *sums, const uint64_t *counts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (__builtin_add_overflow(sums[i], counts[i], &sums[i]))
            input_fail(input, "the counts add up to more than 64 bits hold");
}
