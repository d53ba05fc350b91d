#include "cli/support/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "base/text.h"
#include "cli/support/help.h"
#include "cli/support/status.h"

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

static const Option *option_for(const Usage *usage, const char *argument)
{
    for (const Option *option = usage->options; option->name; option++)
        if (is_option(argument, option->name, option->values))
            return option;
    return NULL;
}

// Moves *ARGUMENT on if the value is the next one. Returns NULL if there is none.
static const char *take_value(const Usage *usage, char ***argument, const char *name)
{
    const char *rest = text_after(**argument, name), *next = (*argument)[1];

    if (*rest)
        rest += *rest == '=';
    else if (next && !text_equals(next, "--") &&
             !(text_after(next, "--") && option_for(usage, next)))
        rest = *++*argument;
    return *rest ? rest : NULL;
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

// Moves *ARGUMENT to the last one that it used. Returns what is wrong, or NULL.
static const char *parse_option(const Usage *usage, char ***argument)
{
    const char *typed = **argument, *value;
    const Option *option = option_for(usage, typed);
    const ListOption *list = usage->list_options;

    if (option && !option->values) {
        *option->target = option->name;
        return text_equals(typed, option->name) ? NULL
                                                : word_format("%s takes no value", option->name);
    }
    while (list && list->name && !is_option(typed, list->name, list->values))
        list++;
    if (!option && !(list && list->name)) {
        // The next word may be its value, or start a command: only a later "--" settles that.
        if (!strchr(typed, '=') && text_is_among("--", (const char *const *)*argument))
            *argument += *(*argument)[1] != '-';
        return help_describe_unknown("option", typed, closest_option(usage, typed), usage->command);
    }

    const char *name = option ? option->name : list->name;
    if (!(value = take_value(usage, argument, name)))
        return word_format("%s needs a value: %s=%s", name, name,
                           (option ? option->values : list->values));
    if (option)
        *option->target = value;
    else
        ARRAY_PUSH(*list->target, value);
    return NULL;
}

int options_parse(const Usage *usage, char **arguments)
{
    const char *mistake = NULL, *wrong;
    bool options_ended = false;
    int operand_count = 0;

    for (char **next = arguments; *next; next++) {
        if (options_ended || **next != '-' || text_equals(*next, "-"))
            arguments[operand_count++] = *next;
        else if (text_equals(*next, "--"))
            options_ended = true;
        else if (!mistake && text_is_among(*next, TEXTS("--help", "-h")))
            print_help(usage);
        else if ((wrong = parse_option(usage, &next)) && !mistake)
            mistake = wrong;
        options_ended |= usage->runs_command && operand_count;
    }
    if (usage->before_any_failure)
        usage->before_any_failure();
    if (mistake)
        fail("%s", mistake);
    arguments[operand_count] = NULL;
    return operand_count;
}

size_t options_choice(const char *option, const char *text, const char *const *choices)
{
    const char *list = NULL;

    for (size_t i = 0; choices[i]; i++)
        if (text_equals(text, choices[i]))
            return i;
    for (; *choices; choices++)
        list = word_append(list, choices[1] ? ", " : " or ", *choices);
    fail("%s must be %s, not '%s'", option, list, text);
}

uint64_t options_number(const char *option, const char *text, uint64_t usual)
{
    const char *rest = text;
    uint64_t number = usual;

    if (text && (!text_read_number(&rest, &number) || *rest || !number))
        fail("%s must be a whole number from 1, not '%s'", option, text);
    return number;
}

uint64_t options_number_or_all(const char *option, const char *text, uint64_t usual)
{
    return text && text_equals(text, "all") ? UINT64_MAX : options_number(option, text, usual);
}

double options_percentage(const char *option, const char *text)
{
    char *end;

    if (!text)
        return 0;
    double percent = strtod(text, &end);
    bool is_decimal = end != text && end == text_past(text, TEXT_DIGITS ".");
    if (!is_decimal || (*end && !text_equals(end, "%")) || percent > 100)
        fail("%s must be a percentage from 0 to 100, not '%s'", option, text);
    return percent;
}

double options_seconds(const char *option, const char *text, double usual)
{
    enum { LONGEST = 86400 };
    char *end;

    if (!text)
        return usual;
    double seconds = strtod(text, &end);
    if (*end || *text_past(text, TEXT_DIGITS ".") || seconds <= 0 || seconds > LONGEST)
        fail("%s must be a number of seconds above 0 and up to %d, not '%s'", option, LONGEST,
             text);
    return seconds;
}

void options_check_inputs(char *const *paths)
{
    for (; *paths; paths++)
        if (text_equals(*paths, "-") && text_is_among("-", (const char *const *)paths + 1))
            fail("only one of the files can come from standard input");
}

const char *options_next_item(const char **list)
{
    size_t length = strcspn(*list, ",");
    const char *item = word_part(*list, length);

    *list = (*list)[length] ? *list + length + 1 : NULL;
    return item;
}
