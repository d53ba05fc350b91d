#include "cli/report/page.h"

#include "grindkit_config.h"

#include "base/text.h"
#include "cli/flame/svg.h"
#include "cli/support/files.h"

// The build makes these from the .css and .js files of this folder and of cli/flame.
extern const unsigned char report_style[], report_script[];

void page_open(Page *page)
{
    draft_open(&page->body);
    draft_open(&page->contents);
    page->out = page->body.out;
}

void page_begin_part(Page *page, const char *kind, const char *file, const char *command)
{
    NumberText number = text_decimal(++page->part_count);

    if (!page->title)
        page->title = word(command ? command : file);
    markup_write(page->contents.out, "<li><a href=\"#part{}\" title=\"{}\">{}</a><ul>\n",
                 number.text, file, files_base_name(file));
    markup_write(page->out,
                 "<article id=\"part{}\"><header><p><span class=\"badge\">{}</span> {}</p>\n"
                 "<h2>{}</h2></header>\n",
                 number.text, kind, command ? file : "", command ? command : file);
}

static void end_section(Page *page)
{
    if (page->is_in_section)
        fputs("</section>\n", page->out);
    page->is_in_section = false;
}

void page_begin_section(Page *page, const char *key, const char *heading)
{
    NumberText number = text_decimal(page->part_count);

    end_section(page);
    page->is_in_section = true;
    markup_write(page->contents.out, "<li><a href=\"#{}{}\">{}</a></li>\n", key, number.text,
                 heading);
    markup_write(page->out, "<section id=\"{}{}\" class=\"{}\"><h3>{}</h3>\n", key, number.text,
                 key, heading);
}

void page_end_part(Page *page)
{
    end_section(page);
    fputs("</ul></li>\n", page->contents.out);
    fputs("</article>\n", page->out);
}

const SourceText *page_source(const Page *page, const char *name)
{
    return page->sources && name ? source_files_find(page->sources, name) : NULL;
}

// The policy makes the browser itself refuse to load anything.
static void write_head(FILE *out, const Page *page)
{
    markup_write(out,
                 "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                 "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                 "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                 "<meta name=\"generator\" content=\"grindkit " PACKAGE_VERSION "\">\n"
                 "<link rel=\"icon\" href=\"data:,\">\n"
                 "<title>{} - Grindkit report</title>\n",
                 page->title);
    svg_write_style(out);
    fprintf(out, "<style>\n%s</style>\n</head>\n", (const char *)report_style);
}

char *page_close(Page *page)
{
    char *body = draft_close(&page->body), *contents = draft_close(&page->contents);
    Draft whole;

    draft_open(&whole);
    write_head(whole.out, page);
    fputs("<body>\n<nav aria-label=\"Contents\"><h1>Grindkit report</h1><ul>\n", whole.out);
    fputs(contents, whole.out);
    fputs("</ul></nav>\n<main>\n", whole.out);
    fputs(body, whole.out);
    fputs("</main>\n", whole.out);
    fprintf(whole.out, "<script>\n%s</script>\n</body>\n</html>\n", (const char *)report_script);
    host_free(contents);
    host_free(body);
    return draft_close(&whole);
}
