// grindkit-valgrind: takes Valgrind's command line, and runs our tool in place of the stock one.
#include <stddef.h>

#include "cli/launch.h"

int main(int argc, char **argv)
{
    char **arguments = argv + (argc > 0);
    const char *requested = launch_requested_tool(arguments);
    const char *name = requested ? requested : "memcheck";

    if (tool_replacing(name))
        launch_plugin(tool_replacing(name), true, arguments);
    if (tool_named(name))
        launch_plugin(tool_named(name), false, arguments);
    launch_stock(arguments);
}
