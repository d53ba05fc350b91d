#include "cli/support/help.h"

#include <string.h>

#include "cli/support/words.h"

enum { HELP_COLUMN = 26, LEAST_GAP = 2 };

void help_print_option(const char *name, const char *values, const char *help)
{
    int column = printf("  %s", name);

    if (values)
        column += printf("%c%s", name[1] == '-' ? '=' : ' ', values);
    if (column + LEAST_GAP > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - column, "", help);
}

void help_print_examples(FILE *out, const char *examples)
{
    fputs("\nExamples:\n", out);
    while (*examples) {
        int length = (int)strcspn(examples, "\n");
        fprintf(out, "  %.*s\n", length, examples);
        examples += length + (examples[length] == '\n');
    }
}

const char *help_describe_unknown(const char *kind, const char *typed, const char *suggestion,
                                  const char *command)
{
    if (suggestion)
        return word_format("unknown %s '%s': did you mean %s?", kind, typed, suggestion);
    return word_format("unknown %s '%s' (see grindkit %s%s--help)", kind, typed,
                       command ? command : "", command ? " " : "");
}
