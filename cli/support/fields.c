#include "cli/support/fields.h"

#include "base/text.h"
#include "cli/support/status.h"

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

Field field_after(const Field *parent, const char *key)
{
    json_t *object = parent->json ? field_object(*parent).json : NULL;
    void *next = key ? json_object_iter_next(object, json_object_key_to_iter(key))
                     : json_object_iter(object);

    return (Field){json_object_iter_value(next), parent->file, parent, json_object_iter_key(next),
                   0};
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

uint64_t field_optional_number(Field field)
{
    return field.json ? field_number(field) : 0;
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
    TextList texts = {0};

    FIELD_FOR_EACH_ITEM (item, field)
        ARRAY_PUSH(texts, field_text(item));
    return texts;
}

void field_allow_keys(Field field, const char *const *keys)
{
    FIELD_FOR_EACH_MEMBER (member, field)
        if (!text_is_among(member.key, keys))
            field_fail(member, "is not a key of this format");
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
