// grindkit-valgrind: takes Valgrind's command line, and runs our tool in place of the stock one.
#include "base/text.h"
#include "cli/process/default_options.h"
#include "cli/process/handover.h"
#include "cli/process/launch.h"
#include "cli/process/plugin_folder.h"

static const char *requested_tool(char *const *arguments)
{
    const char *name = launch_option(arguments, TOOL_OPTION);
    const char *only_line = launch_option(arguments, "--command-line-only=");

    if (!name && !(only_line && text_equals(only_line, "yes")))
        name = default_option(TOOL_OPTION);
    return name ? name : "memcheck";
}

// A plugin's name is passed on to a traced child, with a note of the name that the user gave.
static void start_32_bit_program(const char *name, char *const *arguments)
{
    const Tool *tool = tool_named(name);

    if (tool && launch_has_option(arguments, TEXTS(STOCK_NAMES_OPTION)))
        handover_to_stock(tool->stock_name, arguments);
    if (tool && handover_is_due())
        handover_refuse(arguments);
    if (!tool && (tool_replacing(name) || plugin_folder_is_bundled()))
        handover_to_stock(name, arguments);
}

int main(int argc, char **argv)
{
    char **arguments = argv + (argc > 0);
    const char *name = requested_tool(arguments);

    if (handover_is_due() || launch_program(arguments).is_32_bit)
        start_32_bit_program(name, arguments);
    if (tool_replacing(name))
        launch_plugin(tool_replacing(name), true, arguments);
    if (tool_named(name))
        launch_plugin(tool_named(name), false, arguments);
    launch_stock(name, arguments);
}
