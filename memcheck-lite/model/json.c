#include "memcheck-lite/model/json.h"

#include "base/text.h"

enum { DEEPEST_LINE = 2 };

static void write_string(Writer *writer, const char *text)
{
    writer_char(writer, '"');
    while (*text) {
        uint32_t code;
        size_t length = text_read_character(text, &code);
        if (!length) {
            writer_text(writer, "\\ufffd");
            text++;
        } else if ((uint8_t)*text < ' ') {
            writer_text(writer, *text < 0x10 ? "\\u000" : "\\u001");
            writer_char(writer, "0123456789abcdef"[*text++ & 0xf]);
        } else {
            if (*text == '"' || *text == '\\')
                writer_char(writer, '\\');
            while (length--)
                writer_char(writer, *text++);
        }
    }
    writer_char(writer, '"');
}

static void begin_member(Json *json, const char *key)
{
    if (json->needs_comma)
        writer_char(json->writer, ',');
    if (json->depth == DEEPEST_LINE)
        writer_text(json->writer, "\n  ");
    else if (json->needs_comma)
        writer_char(json->writer, json->depth < DEEPEST_LINE ? '\n' : ' ');
    if (key) {
        write_string(json->writer, key);
        writer_text(json->writer, ": ");
    }
    json->needs_comma = true;
}

void json_open(Json *json, const char *key, char bracket)
{
    begin_member(json, key);
    writer_char(json->writer, bracket);
    json->depth++;
    json->needs_comma = false;
}

void json_close(Json *json, char bracket)
{
    writer_char(json->writer, bracket);
    json->depth--;
    json->needs_comma = true;
}

void json_number(Json *json, const char *key, uint64_t value)
{
    begin_member(json, key);
    writer_number(json->writer, value);
}

void json_flag(Json *json, const char *key, bool value)
{
    begin_member(json, key);
    writer_text(json->writer, value ? "true" : "false");
}

void json_text(Json *json, const char *key, const char *text)
{
    begin_member(json, key);
    if (text)
        write_string(json->writer, text);
    else
        writer_text(json->writer, "null");
}
