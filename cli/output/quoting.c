#include "cli/output/quoting.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "cli/support/printable.h"

static bool looks_like_formula(const char *text)
{
    return text_starts_with_any(text_past(text, " "),
                                TEXTS("=", "+", "-", "@", "＝", "＋", "－", "＠"));
}

// Some locales split cells at semicolons, so those are quoted as well.
void quote_csv(FILE *out, const char *text)
{
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";

    fputs(quote, out);
    if (looks_like_formula(text))
        fputc('\'', out);
    printable_write_escaped(out, text, (const Escape[]){{'"', "\"\""}, {0}});
    fputs(quote, out);
}

static void write_json(FILE *out, const char *text, bool is_in_html)
{
    Escape escapes[] = {{'"', "\\\""},
                        {'\\', "\\\\"},
                        {is_in_html ? '<' : '\0', is_in_html ? "\\u003c" : NULL},
                        {0}};
    if (!text) {
        fputs("null", out);
        return;
    }
    char *printable = printable_copy(text); // First, since it adds backslashes.
    fputc('"', out);
    printable_write_escaped(out, printable, escapes);
    fputc('"', out);
    host_free(printable);
}

void quote_json(FILE *out, const char *text)
{
    write_json(out, text, false);
}

void quote_json_in_html(FILE *out, const char *text)
{
    write_json(out, text, true);
}

// GitHub finds mentions, references and addresses after it has read the escapes.
static bool needs_word_joiner(const char *text, const char *at)
{
    return *at == '@' || *at == '#' || text_after(at, "://") ||
           (at - text >= 3 && text_after(at - 3, "www."));
}

void quote_markdown(FILE *out, const char *text)
{
    char *printable = printable_copy(text);

    for (const char *next = printable; *next; next++) {
        bool is_within_word = next > printable && isalnum((unsigned char)next[-1]) &&
                              isalnum((unsigned char)next[1]); // There, "_" is no emphasis.
        if (*next == '<' || *next == '>' || *next == '&') {
            markup_write(out, "{}", (const char[]){*next, '\0'});
            continue;
        }
        if (strchr("\\`*[]|~$#", *next) || (*next == '_' && !is_within_word))
            fputc('\\', out);
        fputc(*next, out);
        if (needs_word_joiner(printable, next))
            fputs("&#8288;", out);
    }
    host_free(printable);
}

void json_document_open(FILE *out, const char *format, unsigned version)
{
    fputs("{\n  \"format\": ", out);
    quote_json(out, format);
    fprintf(out, ",\n  \"version\": %u", version);
}

void json_document_key(FILE *out, const char *key)
{
    fputs(",\n  ", out);
    quote_json(out, key);
    fputs(": ", out);
}

void json_document_text(FILE *out, const char *key, const char *text)
{
    json_document_key(out, key);
    quote_json(out, text);
}

void json_document_number(FILE *out, const char *key, uint64_t number)
{
    json_document_key(out, key);
    fputs(text_decimal(number).text, out);
}

void json_document_texts(FILE *out, const char *key, TextList texts)
{
    json_document_key(out, key);
    fputc('[', out);
    for (size_t i = 0; i < texts.count; i++) {
        fputs(i ? ", " : "", out);
        quote_json(out, texts.items[i]);
    }
    fputc(']', out);
}

void json_document_close(FILE *out)
{
    fputs("\n}\n", out);
}
