#include "cli/process/tool_log.h"

#include <string.h>

#include "base/text.h"
#include "cli/files.h"
#include "cli/findings/words.h"

static const char *without_process_id(const char *line)
{
    if (text_after(line, "==") || text_after(line, "--")) {
        const char *end = line + 2 + strspn(line + 2, "0123456789");
        if (end > line + 2 && strncmp(end, line, 2) == 0)
            line = end + 2;
    }
    return line + strspn(line, " ");
}

TextList tool_log_read(const char *path)
{
    size_t size;
    char *text = files_read(path, &size), *rest = text;
    TextList log = {0};

    for (const char *line; (line = strsep(&rest, "\n"));)
        if (*without_process_id(line))
            ARRAY_PUSH(log, word_printable(without_process_id(line)));
    host_free(text);
    return log;
}

const char *tool_log_find(const TextList *log, const char *start)
{
    ARRAY_FOR_EACH (line, *log)
        if (text_after(*line, start))
            return word(text_after(*line, start));
    return NULL;
}

const char *tool_log_end(const TextList *log, size_t count)
{
    const char *end = NULL;

    for (size_t i = log->count - min_u64(count, log->count); i < log->count; i++)
        end = end ? word_format("%s %s", end, log->items[i]) : log->items[i];
    return end;
}
