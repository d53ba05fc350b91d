#include "cli/default_options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/files.h"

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
static void look_in(char *text, const char *prefix, char **value)
{
    for (char *word = text, *rest; word && *word; word = rest) {
        rest = cut_word(word);
        if (text_after(word, prefix)) {
            host_free(*value);
            *value = text_join(text_after(word, prefix), NULL);
        }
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
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    char *text = host_alloc((size_t)status.st_size + 1);
    text[fread(text, 1, (size_t)status.st_size, file)] = '\0';
    fclose(file);
    return text;
}

char *default_option(const char *prefix)
{
    const char *home = getenv("HOME"), *variable = getenv("VALGRIND_OPTS");
    char *in_home = text_join(home ? home : "", "/" FILE_NAME, NULL);
    char *value = NULL;

    if (home)
        look_in(trusted_contents(in_home), prefix, &value);
    if (variable)
        look_in(text_join(variable, NULL), prefix, &value);
    if (home && !files_are_same(in_home, FILE_NAME))
        look_in(trusted_contents(FILE_NAME), prefix, &value);
    host_free(in_home);
    return value;
}
