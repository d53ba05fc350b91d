#include "cli/process/default_options.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/support/files.h"

#define FILE_NAME ".valgrindrc"

// Cuts the word at TEXT off in place, without its quotes, and returns what follows it.
static char *cut_word(char *text)
{
    char *end = text, quote = '\0';

    for (; *text && (quote || !isspace((unsigned char)*text)); text++) {
        if (*text == quote)
            quote = '\0';
        else if (!quote && (*text == '"' || *text == '\''))
            quote = *text;
        else
            *end++ = *text;
    }
    text += *text != '\0';
    *end = '\0';
    return text;
}

// Takes over TEXT, which may be NULL.
static void look_in(char *text, const char *prefix, TextList *values)
{
    for (char *option = text, *rest; option && *option; option = rest) {
        rest = cut_word(option);
        if (text_after(option, prefix))
            ARRAY_PUSH(*values, word(text_after(option, prefix)));
    }
    host_free(text);
}

// NULL also for a file that Valgrind does not trust, and will warn about.
static char *trusted_contents(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != geteuid() ||
        status.st_mode & S_IWOTH)
        return NULL;
    return files_read(path, NULL);
}

TextList default_option_values(const char *prefix)
{
    const char *home = getenv("HOME"), *variable = getenv("VALGRIND_OPTS");
    const char *in_home = word_format("%s/" FILE_NAME, home ? home : "");
    TextList values = {0};

    if (home)
        look_in(trusted_contents(in_home), prefix, &values);
    if (variable)
        look_in(text_join(variable, NULL), prefix, &values);
    if (home && !files_are_same(in_home, FILE_NAME))
        look_in(trusted_contents(FILE_NAME), prefix, &values);
    return values;
}

const char *default_option(const char *prefix)
{
    TextList values = default_option_values(prefix);
    const char *last = values.count ? values.items[values.count - 1] : NULL;

    ARRAY_FREE(values);
    return last;
}
