#include "cli/process/default_options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host.h"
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
static void look_in(char *text, const char *prefix, OptionValues *values)
{
    for (char *word = text, *rest; word && *word; word = rest) {
        rest = cut_word(word);
        if (text_after(word, prefix))
            ARRAY_PUSH(*values, text_join(text_after(word, prefix), NULL));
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
    FILE *file = files_open(path);
    if (!file)
        return NULL;
    char *text = host_alloc((size_t)status.st_size + 1);
    text[fread(text, 1, (size_t)status.st_size, file)] = '\0';
    fclose(file);
    return text;
}

OptionValues default_option_values(const char *prefix)
{
    const char *home = getenv("HOME"), *variable = getenv("VALGRIND_OPTS");
    char *in_home = text_join(home ? home : "", "/" FILE_NAME, NULL);
    OptionValues values = {0};

    if (home)
        look_in(trusted_contents(in_home), prefix, &values);
    if (variable)
        look_in(text_join(variable, NULL), prefix, &values);
    if (home && !files_are_same(in_home, FILE_NAME))
        look_in(trusted_contents(FILE_NAME), prefix, &values);
    host_free(in_home);
    return values;
}

char *default_option(const char *prefix)
{
    OptionValues values = default_option_values(prefix);
    char *last = values.count ? values.items[--values.count] : NULL;

    ARRAY_FOR_EACH (value, values)
        host_free(*value);
    ARRAY_FREE(values);
    return last;
}
