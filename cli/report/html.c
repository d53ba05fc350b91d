#include "cli/report/html.h"

void html_tile(FILE *out, const char *name, const char *value, const char *remark, bool is_bad)
{
    markup_write(out, "<div class=\"tile{}\"><dt>{}</dt><dd>{}</dd>", is_bad ? " bad" : "", name,
                 value);
    if (remark)
        markup_write(out, "<dd class=\"remark\">{}</dd>", remark);
    fputs("</div>\n", out);
}

void html_notice(FILE *out, const char *text)
{
    markup_write(out, "<p class=\"notice\">{}</p>\n", text);
}
