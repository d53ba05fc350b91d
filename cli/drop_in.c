// grindkit-valgrind: takes Valgrind's command line, and runs our tool in place of the stock one.
#include "base/text.h"
#include "cli/process/default_options.h"
#include "cli/process/launch.h"

static const char *requested_tool(char *const *arguments)
{
    const char *name = launch_option(arguments, TOOL_OPTION);
    const char *only_line = launch_option(arguments, "--command-line-only=");

    if (!name && !(only_line && text_equals(only_line, "yes")))
        name = default_option(TOOL_OPTION);
    return name ? name : "memcheck";
}

int main(int argc, char **argv)
{
    char **arguments = argv + (argc > 0);
    const char *name = requested_tool(arguments);

    if (tool_replacing(name))
        launch_plugin(tool_replacing(name), true, arguments);
    if (tool_named(name))
        launch_plugin(tool_named(name), false, arguments);
    launch_stock(name, arguments);
}
