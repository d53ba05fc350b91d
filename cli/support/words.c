#include "cli/support/words.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/names.h"
#include "base/text.h"
#include "cli/support/draft.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"

static NameTable table;

const char *word(const char *text)
{
    return text ? names_intern(&table, text)->text : NULL;
}

const char *word_adopt(char *text)
{
    const char *result = word(text);

    free(text);
    return result;
}

const char *word_format(const char *format, ...)
{
    va_list arguments;
    char *text;

    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        fail_for_lack_of_memory();
    return word_adopt(text);
}

const char *word_printable(const char *text)
{
    const char *next = text;

    while (*next >= ' ' && *next <= '~')
        next++;
    if (!*next)
        return word(text);
    return word_adopt(printable_copy(text));
}

const char *word_append(const char *list, const char *separator, const char *item)
{
    return list && *list ? word_format("%s%s%s", list, separator, item) : word(item);
}

const char *word_join(const char *const *texts, size_t count, const char *separator)
{
    Draft draft;

    if (!count)
        return NULL;
    draft_open(&draft);
    for (size_t i = 0; i < count; i++)
        fprintf(draft.out, "%s%s", i ? separator : "", texts[i]);
    return word_adopt(draft_close(&draft));
}

const char *word_counted(uint64_t count, const char *noun)
{
    return word_format("%s %s%s", text_grouped(count).text, noun, count == 1 ? "" : "s");
}

void *words_alloc(size_t size)
{
    return arena_alloc(&table.arena, size);
}
