#include "base/profile_syntax.h"

void profile_write_format(Writer *writer, const char *tool)
{
    writer_text(writer, PROFILE_FORMAT_PREFIX);
    writer_text(writer, tool);
    profile_write_counts(writer, &(uint64_t){PROFILE_FORMAT_VERSION}, 1);
}

void profile_write_text(Writer *writer, const char *text)
{
    for (; *text; text++)
        writer_char(writer, (char)(*text == '\n' || *text == '\r' ? ' ' : *text));
}

void profile_write_field(Writer *writer, const char *key, const char *text)
{
    writer_text(writer, key);
    profile_write_text(writer, text);
    writer_char(writer, '\n');
}

void profile_write_function(Writer *writer, const Name *function, const Name *file,
                            const Name *home)
{
    profile_write_field(writer, "fn=", function->text);
    if (home == file)
        profile_write_field(writer, PROFILE_HOME_MARK, "");
    else if (home)
        profile_write_field(writer, PROFILE_HOME_MARK " ", home->text);
}

void profile_write_counts(Writer *writer, const uint64_t *counts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        writer_char(writer, ' ');
        writer_number(writer, counts[i]);
    }
    writer_char(writer, '\n');
}
