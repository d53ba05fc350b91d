#include "cli/support/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "base/text.h"
#include "cli/support/help.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

__attribute__((noreturn)) static void print_help(const Usage *usage)
{
    printf("usage: grindkit %s [options] %s\n\n%s\n\n", usage->command, usage->operands,
           usage->description);
    for (const Option *option = usage->options; option->name; option++)
        help_print_option(option->name, option->values, option->help);
    for (const ListOption *option = usage->list_options; option && option->name; option++)
        help_print_option(option->name, option->values, option->help);
    help_print_examples(stdout, usage->examples);
    exit(status_after_output(STATUS_SUCCESS));
}

// The value of a one-letter option may follow it directly.
static bool is_option(const char *argument, const char *name, const char *values)
{
    const char *rest = text_after(argument, name);

    return rest && (!*rest || *rest == '=' || (values && name[1] != '-'));
}

// Moves *ARGUMENT on if the value is the next one.
static const char *take_value(char ***argument, const char *name, const char *values)
{
    const char *rest = text_after(**argument, name);
    const char *value = *rest ? rest + (*rest == '=') : *++*argument;

    if (!value || !*value || (!*rest && text_equals(value, "--")))
        fail("%s needs a value: %s=%s", name, name, values);
    return value;
}

static const char *closest_option(const Usage *usage, const char *argument)
{
    Spelling spelling = {.typed = argument};

    for (const Option *option = usage->options; option->name; option++)
        spelling_consider(&spelling, option->name);
    for (const ListOption *option = usage->list_options; option && option->name; option++)
        spelling_consider(&spelling, option->name);
    spelling_consider(&spelling, "--help");
    return spelling.closest;
}

// Returns the last argument that it used.
static char **parse_option(const Usage *usage, char **argument)
{
    if (text_equals(*argument, "--help") || text_equals(*argument, "-h"))
        print_help(usage);
    for (const Option *option = usage->options; option->name; option++) {
        if (!is_option(*argument, option->name, option->values))
            continue;
        if (!option->values && !text_equals(*argument, option->name))
            fail("%s takes no value", option->name);
        *option->target =
            option->values ? take_value(&argument, option->name, option->values) : option->name;
        return argument;
    }
    for (const ListOption *option = usage->list_options; option && option->name; option++) {
        if (is_option(*argument, option->name, option->values)) {
            ARRAY_PUSH(*option->target, take_value(&argument, option->name, option->values));
            return argument;
        }
    }
    help_fail_unknown("option", *argument, closest_option(usage, *argument), usage->command);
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
        options_ended |= usage->runs_command && operand_count;
    }
    arguments[operand_count] = NULL;
    return operand_count;
}

size_t options_choice(const char *option, const char *text, const char *const *choices)
{
    for (size_t i = 0; choices[i]; i++)
        if (text_equals(text, choices[i]))
            return i;

    char *list = text_join(choices[0], NULL);
    for (size_t i = 1; choices[i]; i++) {
        char *shorter = list;
        list = text_join(shorter, choices[i + 1] ? ", " : " or ", choices[i], NULL);
        host_free(shorter);
    }
    fail("%s must be %s, not '%s'", option, list, text);
}

uint64_t options_positive_number(const char *option, const char *text)
{
    const char *rest = text;
    uint64_t number;

    if (!text_read_number(&rest, &number) || *rest || !number)
        fail("%s must be a whole number from 1, not '%s'", option, text);
    return number;
}

const char *options_next_item(const char **list)
{
    size_t length = strcspn(*list, ",");
    const char *item = word_format("%.*s", (int)length, *list);

    *list = (*list)[length] ? *list + length + 1 : NULL;
    return item;
}
