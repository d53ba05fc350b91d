// grindkit TOOL [options] PROGRAM [ARGUMENTS]
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/launch.h"
#include "cli/status.h"

static bool needs_no_program(const char *option)
{
    return text_equals(option, "-h") || text_after(option, "--help") ||
           text_equals(option, "--version");
}

static bool is_complete(char **arguments)
{
    int option_count = launch_count_options(arguments);
    char **rest = arguments + option_count;

    for (int i = 0; i < option_count; i++)
        if (needs_no_program(arguments[i]))
            return true;
    return rest[0] && (rest[1] || !text_equals(rest[0], "--"));
}

void command_run_tool(const Tool *tool, char **arguments)
{
    const char *requested = launch_option(arguments, TOOL_OPTION);

    if (requested && !text_equals(requested, tool->name))
        fail("--tool=%s contradicts the command %s", requested, tool->name);
    if (!is_complete(arguments))
        fail("no program to run (usage: grindkit %s [options] PROGRAM [ARGUMENTS])", tool->name);
    launch_plugin(tool, false, arguments);
}
