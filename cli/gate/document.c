#include "cli/gate/document.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"
#include "cli/support/words.h"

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

static Field parse_up_to(const char *path, const char *text, size_t size, const char *format,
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

Field document_parse(const char *path, const char *text, size_t size, const char *format)
{
    return parse_up_to(path, text, size, format, FIRST_VERSION);
}

Field document_open(const char *path, const char *format)
{
    return document_open_up_to(path, format, FIRST_VERSION);
}

Field document_open_up_to(const char *path, const char *format, unsigned newest)
{
    size_t size;
    char *text = files_read(path, &size);

    if (!text)
        fail("cannot read %s: %s", path, strerror(errno));
    Field document = parse_up_to(path, text, size, format, newest);
    host_free(text);
    return document;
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

// That of the file itself, if PATH is a link.
static const char *folder_of(const char *path)
{
    const char *real = word_adopt(files_real_path(path));

    return word_adopt(files_beside(real ? real : path, "."));
}

// With no lack of memory to report, Jansson can only fail to write, which the stream remembers.
static void write_json(FILE *out, const void *json)
{
    json_dumpf(json, out, JSON_INDENT(2) | JSON_SORT_KEYS);
    fputc('\n', out);
}

void document_replace(const char *path, const json_t *json)
{
    int error = whole_file_replace(path, write_json, json);

    if (error)
        fail("cannot write %s, which is unchanged: %s", path, strerror(error));
}

void document_require_writable(const char *path)
{
    if (access(folder_of(path), W_OK) != 0)
        fail("cannot write %s: %s", path, strerror(errno));
}

// The folder is what is locked: the file itself gets replaced, and a lock file would be left over.
int document_lock(const char *path)
{
    int fd = open(folder_of(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (fd < 0 || flock(fd, LOCK_EX) != 0)
        fail("cannot lock the folder of %s: %s", path, strerror(errno));
    return fd;
}

static const char *place_of(const Field *field)
{
    if (!field->parent)
        return "";
    return field->key ? word_format("%s.%s", place_of(field->parent), field->key)
                      : word_format("%s[%zu]", place_of(field->parent), field->index);
}

void field_fail(Field field, const char *cause)
{
    fail("%s: %s %s", field.file, field.parent ? place_of(&field) + 1 : "the file",
         field.json ? cause : "is missing");
}

Field field_at(const Field *parent, const char *key)
{
    if (parent->json)
        field_object(*parent);
    return (Field){json_object_get(parent->json, key), parent->file, parent, key, 0};
}

Field field_item(const Field *parent, size_t index)
{
    return (Field){json_array_get(parent->json, index), parent->file, parent, NULL, index};
}

uint64_t field_number(Field field)
{
    if (!json_is_integer(field.json) || json_integer_value(field.json) < 0)
        field_fail(field, "must be a whole number from 0");
    return (uint64_t)json_integer_value(field.json);
}

const char *field_text(Field field)
{
    if (!json_is_string(field.json))
        field_fail(field, "must be a string");
    return word(json_string_value(field.json));
}

Field field_object(Field field)
{
    if (!json_is_object(field.json))
        field_fail(field, "must be an object");
    return field;
}

const char *field_optional_text(Field field)
{
    return field.json && !json_is_null(field.json) ? field_text(field) : NULL;
}

bool field_flag(Field field)
{
    if (field.json && !json_is_boolean(field.json))
        field_fail(field, "must be true or false");
    return json_is_true(field.json);
}

size_t field_length(Field field)
{
    if (field.json && !json_is_array(field.json))
        field_fail(field, "must be a list");
    return json_array_size(field.json);
}

TextList field_texts(Field field)
{
    size_t count = field_length(field);
    TextList texts = {0};

    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(texts, field_text(field_item(&field, i)));
    return texts;
}

void field_allow_keys(Field field, const char *const *keys)
{
    const char *key;
    json_t *value;

    json_object_foreach (field_object(field).json, key, value) {
        const char *const *known = keys;
        while (*known && !text_equals(*known, key))
            known++;
        if (!*known)
            field_fail(field_at(&field, key), "is not a key of this format");
    }
}

void put_number(json_t *object, const char *key, uint64_t value)
{
    json_object_set_new(object, key, json_integer((json_int_t)min_u64(value, INT64_MAX)));
}

void put_flag(json_t *object, const char *key, bool value)
{
    if (value)
        json_object_set_new(object, key, json_true());
}

void put_text(json_t *object, const char *key, const char *text)
{
    if (text)
        json_object_set_new(object, key, json_string(word_printable(text)));
}

void put_texts(json_t *object, const char *key, const TextList *texts)
{
    json_t *array = json_array();

    ARRAY_FOR_EACH (text, *texts)
        json_array_append_new(array, json_string(word_printable(*text)));
    put_filled(object, key, array);
}

void put_filled(json_t *object, const char *key, json_t *value)
{
    if (json_array_size(value) || json_object_size(value))
        json_object_set(object, key, value);
    json_decref(value);
}
