#include "plugin/options.h"

#include "base/array.h"
#include "base/spelling.h"
#include "base/text.h"
#include "plugin/core.h"
#include "plugin/identity.h"

enum { HELP_COLUMN = 36, LEAST_GAP = 2 };

// The core has no table of its own to ask. These are its options that people type most, and that
// take a value.
static const char *const core_options[] = {
    "--child-silent-after-fork",
    "--demangle",
    "--error-exitcode",
    "--error-limit",
    "--exit-on-first-error",
    "--fair-sched",
    "--fullpath-after",
    "--gen-suppressions",
    "--keep-debuginfo",
    "--log-fd",
    "--log-file",
    "--main-stacksize",
    "--max-stackframe",
    "--max-threads",
    "--num-callers",
    "--read-inline-info",
    "--read-var-info",
    "--show-error-list",
    "--smc-check",
    "--soname-synonyms",
    "--suppressions",
    "--time-stamp",
    "--trace-children",
    "--trace-children-skip",
    "--track-fds",
    "--vgdb",
    "--vgdb-error",
    "--xml",
    "--xml-file",
};

static ARRAY(const Option *) options;
static ARRAY(char *) warnings;

// The position of VALUE in "a|b|c", or -1.
static int position_in(const char *choices, const char *value)
{
    for (int position = 0; choices; position++) {
        const char *bar = VG_(strchr)(choices, '|');
        const char *rest = text_after(choices, value);
        if (rest && (bar ? rest == bar : !*rest))
            return position;
        choices = bar ? bar + 1 : NULL;
    }
    return -1;
}

const char *option_flag(const Option *option, const char *value)
{
    int position = position_in("no|yes", value);

    if (position < 0)
        return "The value must be yes or no.";
    *(bool *)option->target = position;
    return NULL;
}

const char *option_number(const Option *option, const char *value)
{
    uint64_t number;

    if (!text_read_number(&value, &number) || *value || number < option->least ||
        number > option->most)
        return text_join("The value must be a number from ", text_decimal(option->least).text,
                         " to ", text_decimal(option->most).text, ".", NULL);
    *(uint64_t *)option->target = number;
    return NULL;
}

const char *option_text(const Option *option, const char *value)
{
    if (!*value)
        return "The value is empty.";
    *(const char **)option->target = value;
    return NULL;
}

const char *option_choice(const Option *option, const char *value)
{
    int position = position_in(option->values, value);

    if (position < 0)
        return text_join("The value must be one of ", option->values, ".", NULL);
    *(unsigned *)option->target = (unsigned)position;
    return NULL;
}

const char *option_unsupported(const Option *option, const char *value)
{
    if (position_in(option->values, value) < 0)
        ARRAY_PUSH(warnings, text_join(option->name, "=", value, NULL));
    return NULL;
}

const char *option_without_effect(const Option *option UNUSED, const char *value UNUSED)
{
    return NULL;
}

// Returns, and so leaves the complaint to the core, if no option is close to ARGUMENT.
static void refuse_with_suggestion(const char *argument)
{
    Spelling spelling = {.typed = argument};
    const char *value = VG_(strchr)(argument, '=');

    ARRAY_FOR_EACH (entry, options)
        spelling_consider(&spelling, (*entry)->name);
    for (size_t i = 0; i < COUNT_OF(core_options); i++)
        spelling_consider(&spelling, core_options[i]);
    if (!spelling.closest)
        return;
    VG_(fmsg)("Unknown option: %s\n", argument);
    VG_(fmsg)("Did you mean %s%s?\n", spelling.closest, value ? value : "=<value>");
    VG_(exit)(1);
}

static Bool parse_argument(const HChar *argument)
{
    ARRAY_FOR_EACH (entry, options) {
        const Option *option = *entry;
        const char *rest = text_after(argument, option->name);
        Clo_Mode modes = option->is_dynamic ? cloPD : cloP;
        if (!VG_(check_clom)(modes, argument, option->name, rest && (*rest == '=' || !*rest)))
            continue;
        const char *problem = rest && *rest ? option->parse(option, rest + 1)
                                            : "The option needs a value after an equals sign.";
        if (problem)
            VG_(fmsg_bad_option)(argument, "%s\n", problem);
        return True;
    }
    if (VG_(Clo_Mode)() == cloP && !VG_(Clo_Recognised)())
        refuse_with_suggestion(argument);
    return False;
}

static void print_help(void)
{
    const char *out_file = NULL;

    ARRAY_FOR_EACH (entry, options) {
        const Option *option = *entry;
        if (!option->help)
            continue;
        if (VG_(strstr)(option->name, "-out-file"))
            out_file = option->name;
        UInt column = VG_(printf)("    %s=%s", option->name, option->values);
        if (column + LEAST_GAP > HELP_COLUMN) {
            VG_(printf)("\n");
            column = 0;
        }
        VG_(printf)("%*s%s\n", (int)(HELP_COLUMN - column), "", option->help);
    }

    VG_(printf)("\n  example:\n    valgrind --tool=%s", identity()->name);
    if (out_file)
        VG_(printf)(" %s=result", out_file);
    VG_(printf)(" ./program\n");
}

static void print_debugging_help(void)
{
    VG_(printf)("    (none)\n");
}

// The core skips "--TOOL:option" unless TOOL is the one name that it knows us by.
static void strip_tool_prefix(const char *tool)
{
    char *prefix = text_join("--", tool, ":", NULL);

    for (Word i = 0; i < VG_(sizeXA)(VG_(args_for_valgrind)); i++) {
        char **argument = VG_(indexXA)(VG_(args_for_valgrind), i);
        const char *rest = text_after(*argument, prefix);
        if (rest)
            *argument = text_join("--", rest, NULL);
    }
    host_free(prefix);
}

void options_add(const Option *table)
{
    if (!options.count) {
        strip_tool_prefix(identity()->name);
        strip_tool_prefix(identity()->stock_name);
        VG_(needs_command_line_options)(parse_argument, print_help, print_debugging_help);
    }
    for (; table->name; table++)
        ARRAY_PUSH(options, table);
}

void options_print_warnings(void)
{
    ARRAY_FOR_EACH (warning, warnings)
        VG_(umsg)("Warning: %s does not support %s and ignores it\n", identity()->name, *warning);
}

void options_pass_on(const char *name, const char *value)
{
    char *argument = text_join(name, "=", value, NULL);
    VG_(addToXA)(VG_(args_for_valgrind), &argument);
}
