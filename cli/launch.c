#include "cli/launch.h"

#include "grindkit_config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/plugin_folder.h"
#include "cli/status.h"

#define TOOL_OPTION "--tool="

typedef ARRAY(char *) CommandLine;

int launch_count_options(char *const *arguments)
{
    int count = 0;

    while (arguments[count] && arguments[count][0] == '-' && !text_equals(arguments[count], "--"))
        count++;
    return count;
}

const char *launch_requested_tool(char *const *arguments)
{
    for (int i = launch_count_options(arguments) - 1; i >= 0; i--) {
        const char *name = text_after(arguments[i], TOOL_OPTION);
        if (name)
            return name;
    }
    return NULL;
}

// The path is absolute because the valgrind on PATH may be a link to our drop-in.
__attribute__((noreturn)) static void execute(CommandLine *line, char *const *rest)
{
    for (; *rest; rest++)
        ARRAY_PUSH(*line, *rest);
    ARRAY_PUSH(*line, NULL);
    execv(line->items[0], line->items);
    fail("cannot run %s: %s (install the package valgrind)", line->items[0], strerror(errno));
}

static void point_valgrind_at(const Tool *tool)
{
    char *folder = plugin_folder();
    char *plugin = text_join(folder, "/", tool->name, "-" VALGRIND_PLATFORM, NULL);

    if (access(plugin, X_OK) != 0)
        fail("cannot run the plugin %s: %s (build and install Grindkit again)", plugin,
             strerror(errno));

    // setenv alone would leave a second copy of the variable as it was.
    if (unsetenv("VALGRIND_LIB") != 0 || setenv("VALGRIND_LIB", folder, true) != 0)
        fail("cannot set VALGRIND_LIB: %s", strerror(errno));
    host_free(plugin);
    host_free(folder);
}

void launch_plugin(const Tool *tool, bool stock_names, char *const *arguments)
{
    int option_count = launch_count_options(arguments);
    CommandLine line = {0};

    point_valgrind_at(tool);
    ARRAY_PUSH(line, VALGRIND_LAUNCHER);
    ARRAY_PUSH(line, text_join(TOOL_OPTION, tool->name, NULL));
    if (stock_names && tool->writes_profile)
        ARRAY_PUSH(line, "--stock-names=yes");
    for (int i = 0; i < option_count; i++)
        if (!text_after(arguments[i], TOOL_OPTION))
            ARRAY_PUSH(line, arguments[i]);
    execute(&line, arguments + option_count);
}

void launch_stock(char *const *arguments)
{
    CommandLine line = {0};

    ARRAY_PUSH(line, VALGRIND_LAUNCHER);
    execute(&line, arguments);
}
