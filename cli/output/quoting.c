#include "cli/output/quoting.h"

#include <string.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/support/printable.h"

static bool looks_like_formula(const char *text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};

    text += strspn(text, " ");
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (text_after(text, signs[i]))
            return true;
    return false;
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

void quote_json(FILE *out, const char *text)
{
    if (!text) {
        fputs("null", out);
        return;
    }
    char *printable = printable_copy(text);
    fputc('"', out);
    printable_write_escaped(out, printable, (const Escape[]){{'"', "\\\""}, {'\\', "\\\\"}, {0}});
    fputc('"', out);
    host_free(printable);
}

static bool is_alphanumeric(char character)
{
    return (character >= '0' && character <= '9') ||
           ((character | ' ') >= 'a' && (character | ' ') <= 'z');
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
        bool is_within_word = next > printable && is_alphanumeric(next[-1]) &&
                              is_alphanumeric(next[1]); // There, "_" is no emphasis.
        if (*next == '<' || *next == '>' || *next == '&') {
            printable_write_markup(out, (const char[]){*next, '\0'});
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

void json_document_texts(FILE *out, const char *key, const char *const *texts, size_t count)
{
    json_document_key(out, key);
    fputc('[', out);
    for (size_t i = 0; i < count; i++) {
        fputs(i ? ", " : "", out);
        quote_json(out, texts[i]);
    }
    fputc(']', out);
}

void json_document_close(FILE *out)
{
    fputs("\n}\n", out);
}
