#include "cli/options.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/status.h"

enum { HELP_COLUMN = 24 };

__attribute__((noreturn)) static void print_help(const Usage *usage)
{
    printf("usage: grindkit %s [options] %s\n\n%s\n\n", usage->command, usage->operands,
           usage->description);
    for (const Option *option = usage->options; option->name; option++) {
        int column = printf("  %s", option->name);
        if (option->values)
            column += printf("=%s", option->values);
        printf("%*s %s\n", column < HELP_COLUMN ? HELP_COLUMN - column : 0, "", option->help);
    }
    exit(status_after_output(STATUS_SUCCESS));
}

// Returns the last argument that it used.
static char **parse_option(const Usage *usage, char **argument)
{
    if (text_equals(*argument, "--help") || text_equals(*argument, "-h"))
        print_help(usage);
    for (const Option *option = usage->options; option->name; option++) {
        const char *rest = text_after(*argument, option->name);
        if (!rest || (*rest && *rest != '='))
            continue;
        if (!option->values) {
            if (*rest)
                fail("%s takes no value", option->name);
            *option->target = option->name;
            return argument;
        }
        const char *value = *rest ? rest + 1 : *++argument;
        if (!value || !*value)
            fail("%s needs a value: %s=%s", option->name, option->name, option->values);
        *option->target = value;
        return argument;
    }
    fail("unknown option '%s' (see grindkit %s --help)", *argument, usage->command);
}

int options_parse(const Usage *usage, char **arguments)
{
    bool options_ended = false;
    int operand_count = 0;

    for (char **next = arguments; *next; next++) {
        if (options_ended || **next != '-' || text_equals(*next, "-"))
            arguments[operand_count++] = *next;
        else if (text_equals(*next, "--"))
            options_ended = true;
        else
            next = parse_option(usage, next);
    }
    return operand_count;
}

uint64_t options_positive_number(const char *option, const char *text)
{
    const char *rest = text;
    uint64_t number;

    if (!text_read_number(&rest, &number) || *rest || !number)
        fail("%s must be a whole number from 1, not '%s'", option, text);
    return number;
}
