#include "cli/support/words.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/names.h"
#include "base/text.h"
#include "cli/support/draft.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"

static NameTable table;

bool texts_have(const TextList *texts, const char *text)
{
    ARRAY_FOR_EACH (member, *texts)
        if (text_equals(*member, text))
            return true;
    return false;
}

void texts_add(TextList *texts, const char *text)
{
    if (!texts_have(texts, text))
        ARRAY_PUSH(*texts, text);
}

void texts_push(TextList *texts, const char *const *more)
{
    for (; *more; more++)
        ARRAY_PUSH(*texts, *more);
}

TextList texts_of(char *const *arguments)
{
    TextList texts = {.items = (const char **)arguments};

    while (arguments[texts.count])
        texts.count++;
    return texts;
}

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

const char *word_join(TextList texts, const char *separator)
{
    Draft draft;

    if (!texts.count)
        return NULL;
    draft_open(&draft);
    for (size_t i = 0; i < texts.count; i++)
        fprintf(draft.out, "%s%s", i ? separator : "", texts.items[i]);
    return word_adopt(draft_close(&draft));
}

const char *word_list(TextList texts, size_t most)
{
    size_t rest = texts.count - min_u64(texts.count, most);

    texts.count -= rest;
    return rest ? word_format("%s and %zu more", word_join(texts, ", "), rest)
                : word_join(texts, ", ");
}

const char *word_part(const char *text, size_t length)
{
    return word_adopt(text_copy(text, length));
}

const char *word_counted(uint64_t count, const char *noun)
{
    return word_format("%s %s%s", text_grouped(count).text, noun, count == 1 ? "" : "s");
}

void *words_alloc(size_t size)
{
    return arena_alloc(&table.arena, size);
}

void *words_obtain(Map *map, uint64_t key, uint64_t second_key, size_t size)
{
    return map_obtain(map, key, second_key, &table.arena, size);
}
