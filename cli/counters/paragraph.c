#include "cli/counters/paragraph.h"

#include <string.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/output/quoting.h"
#include "cli/support/printable.h"

void paragraph_continue(FILE *out, const Style *style, size_t indent, const char *text)
{
    char *copy = text_join(text, NULL), *rest = copy;
    size_t used = 0, room = style_room(style, indent);

    for (const char *piece; (piece = strsep(&rest, " "));) {
        size_t width = printable_width(piece);
        if (used && used + 1 + width > room) {
            fprintf(out, "\n%*s", (int)indent, "");
            used = 0;
        } else if (piece != copy) {
            fputc(' ', out);
            used++;
        }
        printable_write(out, piece);
        used += width;
    }
    fputc('\n', out);
    host_free(copy);
}

void paragraph_write(FILE *out, const Style *style, const char *lead, const char *text)
{
    if (style->format == OUTPUT_MARKDOWN) {
        fprintf(out, "- %s", lead + strspn(lead, "- "));
        quote_markdown(out, text);
        fputc('\n', out);
    } else {
        fputs(lead, out);
        paragraph_continue(out, style, strlen(lead), text);
    }
}
