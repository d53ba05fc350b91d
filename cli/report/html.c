#include "cli/report/html.h"

#include <stdarg.h>
#include <string.h>

#include "base/array.h"
#include "cli/support/printable.h"

void html_write(FILE *out, const char *markup, ...)
{
    va_list texts;

    va_start(texts, markup);
    for (const char *gap; (gap = strstr(markup, "{}")); markup = gap + strlen("{}")) {
        fwrite(markup, 1, (size_t)(gap - markup), out);
        printable_write_markup(out, va_arg(texts, const char *));
    }
    fputs(markup, out);
    va_end(texts);
}

void html_tile(FILE *out, const char *name, const char *value, const char *remark, bool is_bad)
{
    enum { LONGEST_LARGE_VALUE = 13 };

    html_write(out, "<div class=\"tile{}{}\"><dt>{}</dt><dd>{}</dd>", is_bad ? " bad" : "",
               strlen(value) > LONGEST_LARGE_VALUE ? " long" : "", name, value);
    if (remark)
        html_write(out, "<dd class=\"remark\">{}</dd>", remark);
    fputs("</div>\n", out);
}

void html_notice(FILE *out, const char *text)
{
    html_write(out, "<p class=\"notice\">{}</p>\n", text);
}

void html_json_text(FILE *out, const char *text)
{
    static const Escape escapes[] = {{'"', "\\\""}, {'\\', "\\\\"}, {'<', "\\u003c"}, {0}};
    char *printable = printable_copy(text); // First, since it adds backslashes.

    fputc('"', out);
    printable_write_escaped(out, printable, escapes);
    fputc('"', out);
    host_free(printable);
}

char *html_without_tabs(const char *line)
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
