#include "cli/support/document.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"

enum { FIRST_VERSION = 1 };

// Left to itself, Jansson drops what it has no memory for, or calls the file damaged.
__attribute__((constructor)) static void give_jansson_our_memory(void)
{
    json_set_alloc_funcs(host_alloc, host_free);
}

static void refuse_conflict_markers(const char *path, const char *text)
{
    size_t number = 1;

    for (const char *line = text; line; number++) {
        if (text_after(line, "<<<<<<<") || text_after(line, "=======") ||
            text_after(line, ">>>>>>>"))
            fail("%s:%zu: the file has merge-conflict markers: resolve the conflict, or take "
                 "either side and record again",
                 path, number);
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
}

static json_t *parse(const char *path, const char *text, size_t size)
{
    json_error_t error;

    if (text_after(text, "\xff\xfe") || text_after(text, "\xfe\xff"))
        fail("%s: the file is in UTF-16: save it as UTF-8", path);
    size_t start = (size_t)(text_past_byte_order_mark(text) - text);
    json_t *json = json_loadb(text + start, size - start, JSON_REJECT_DUPLICATES, &error);
    if (!json) {
        refuse_conflict_markers(path, text + start);
        fail("%s:%d:%d: the file is damaged: %s", path, error.line, error.column,
             size ? error.text : "it is empty");
    }
    return json;
}

// TEXT has a terminator after its SIZE bytes.
static Field document_parse(const char *path, const char *text, size_t size, const char *format,
                            unsigned newest)
{
    Field document = {parse(path, text, size), .file = path};
    const char *stated = json_string_value(json_object_get(document.json, "format"));

    if (!stated || !text_equals(stated, format))
        fail("%s: this is not a %s: its \"format\" says otherwise or is missing", path, format);

    uint64_t version = field_number(field_at(&document, "format_version"));
    if (version < FIRST_VERSION || version > newest)
        fail("%s: the file has format version %s, and this Grindkit reads up to version %u: "
             "upgrade Grindkit",
             path, text_decimal(version).text, newest);
    return document;
}

Field document_open(const char *path, const char *format, unsigned newest)
{
    size_t size;
    char *text = files_read(path, &size);

    if (!text)
        fail("cannot read %s: %s", path, strerror(errno));
    Field document = document_parse(path, text, size, format, newest);
    host_free(text);
    return document;
}

Field document_read(Input *input, const char *format, unsigned newest)
{
    size_t size = 0, room = 1 << 16;
    char *text = host_resize(NULL, room);

    for (size_t more; (more = input_read_bytes(input, text + size, room - size - 1));)
        if ((size += more) == room - 1)
            text = host_resize(text, room *= 2);
    text[size] = '\0';
    Field document = document_parse(word(input->name), text, size, format, newest);
    host_free(text);
    return document;
}

bool document_starts(const char *text)
{
    const char *blanks = " \t\r\n";

    text = text_past(text_past_byte_order_mark(text), blanks);
    return *text == '{' && strchr("\"}", *text_past(text + 1, blanks));
}

void document_close(Field *document)
{
    json_decref(document->json);
    document->json = NULL;
}

json_t *document_new(const char *format)
{
    return json_pack("{ss si}", "format", format, "format_version", FIRST_VERSION);
}

// With no lack of memory to report, Jansson can only fail to write, which the stream remembers.
void document_put(FILE *out, const void *json)
{
    json_dumpf(json, out, JSON_INDENT(2) | JSON_SORT_KEYS);
    fputc('\n', out);
}

void document_replace(const char *path, const json_t *json)
{
    int error = whole_file_replace(path, document_put, json);

    if (error)
        fail("cannot write %s, which is unchanged: %s", path, strerror(error));
}
