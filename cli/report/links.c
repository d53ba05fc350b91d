#include "cli/report/links.h"

#include <string.h>

#include "base/text.h"
#include "cli/support/files.h"

// The scripts have every name in its printable form.
static void write_value(const Page *page, char separator, const char *key, const char *value)
{
    char *text = printable_copy(value);

    fputs(separator == '&' ? "&amp;" : "?", page->out);
    if (page->part_count > 1)
        fprintf(page->out, "%zu.", page->part_count);
    fprintf(page->out, "%s=", key);
    for (const char *next = text; *next; next++) {
        if (text_is_letter(*next) || text_is_digit(*next) || text_has("-._/:", *next))
            fputc(*next, page->out);
        else
            fprintf(page->out, "%%%02X", (unsigned char)*next);
    }
    host_free(text);
}

// KEYS name the subject and its line.
static void open_link(const Page *page, const char *section, const char *const keys[2],
                      const char *subject, uint64_t line, const char *event)
{
    fprintf(page->out, "<a href=\"#%s%zu", section, page->part_count);
    write_value(page, '?', keys[0], subject);
    if (line)
        write_value(page, '&', keys[1], text_decimal(line).text);
    if (event)
        write_value(page, '&', "event", event);
    fputs("\">", page->out);
}

void link_function(const Sources *sources, const Function *function, uint64_t line,
                   const char *event)
{
    const Page *page = sources->page;
    char *label = path_tree_label(&sources->shown->labels, function);

    open_link(page, "functions", TEXTS("function", "at"), label, line, event);
    markup_write(page->out, "<code>{}</code></a>", labels_name(&sources->shown->labels, function));
    if (function->is_inlined)
        fputs(HTML_INLINED_MARK, page->out);
    host_free(label);
}

// Sentences name a place as "(FILE:LINE)". Returns the ")", or NULL if START is no such text.
static const char *read_place(const char *start, const char **name, uint64_t *line)
{
    const char *colon = strchr(start, ':'), *end = colon ? colon + 1 : NULL;

    if (!colon || !text_read_number(&end, line) || *end != ')')
        return NULL;
    *name = word_part(start, (size_t)(colon - start));
    return end;
}

void link_lines_in(const Sources *sources, const char *text, const char *path, const char *event)
{
    const Page *page = sources->page;

    for (const char *next = text; (next = strchr(next, '('));) {
        const char *name;
        uint64_t line;
        const char *end = read_place(++next, &name, &line);
        if (!end)
            continue;
        bool is_path_meant = path && text_equals(name, files_base_name(path));
        const ShownFile *file = sources_find_line(sources, is_path_meant ? path : name, line);
        if (!file)
            continue;
        markup_write(page->out, "{}", word_part(text, (size_t)(next - text)));
        open_link(page, "source", TEXTS("file", "line"), file->name, line, event);
        markup_write(page->out, "{}</a>", word_part(next, (size_t)(end - next)));
        text = next = end;
    }
    markup_write(page->out, "{}", text);
}
