#include "cli/process/launch.h"

#include "grindkit_config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/plugin_folder.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

int launch_count_options(char *const *arguments)
{
    int count = 0;

    while (arguments[count] && arguments[count][0] == '-' && !text_equals(arguments[count], "--"))
        count++;
    return count;
}

bool launch_has_option(char *const *arguments, const char *const *options)
{
    for (int i = launch_count_options(arguments); i--;)
        if (text_is_among(arguments[i], options))
            return true;
    return false;
}

const char *launch_option(char *const *arguments, const char *prefix)
{
    for (int i = launch_count_options(arguments) - 1; i >= 0; i--) {
        const char *value = text_after(arguments[i], prefix);
        if (value)
            return value;
    }
    return NULL;
}

// The launcher's path is absolute because the valgrind on PATH may be a link to our drop-in.
// EXTRA_OPTION may be NULL.
static TextList valgrind_line(const char *tool, const char *extra_option, char *const *arguments)
{
    int option_count = launch_count_options(arguments);
    TextList line = {0};

    if (files_are_same(VALGRIND_LAUNCHER, "/proc/self/exe"))
        fail("%s is this program and not Valgrind: restore it, and put the folder that "
             "grindkit --print-bindir names first on PATH instead",
             VALGRIND_LAUNCHER);
    ARRAY_PUSH(line, VALGRIND_LAUNCHER);
    if (text_equals(tool, "callcount")) // callgrind_control looks for this. The last --tool wins.
        ARRAY_PUSH(line, TOOL_OPTION "callgrind");
    ARRAY_PUSH(line, word_format(TOOL_OPTION "%s", tool));
    if (extra_option)
        ARRAY_PUSH(line, extra_option);
    for (int i = 0; arguments[i]; i++)
        if (i >= option_count || !text_after(arguments[i], TOOL_OPTION))
            ARRAY_PUSH(line, arguments[i]);
    ARRAY_PUSH(line, NULL);
    return line;
}

__attribute__((noreturn)) static void fail_to_run_valgrind(void)
{
    fail("cannot run %s: %s (install the package valgrind)", VALGRIND_LAUNCHER, strerror(errno));
}

__attribute__((noreturn)) static void execute(const char *tool, const char *extra_option,
                                              char *const *arguments)
{
    execv(VALGRIND_LAUNCHER, (char *const *)valgrind_line(tool, extra_option, arguments).items);
    fail_to_run_valgrind();
}

static void point_valgrind_at(const Tool *tool, const char *folder)
{
    const char *plugin = word_format("%s/%s-" VALGRIND_PLATFORM, folder, tool->name);

    if (access(plugin, X_OK) != 0)
        fail("cannot run the plugin %s: %s (build and install Grindkit again)", plugin,
             strerror(errno));

    // setenv alone would leave a second copy of the variable as it was.
    if (unsetenv("VALGRIND_LIB") != 0 || setenv("VALGRIND_LIB", folder, true) != 0)
        fail("cannot set VALGRIND_LIB: %s", strerror(errno));
}

void launch_plugin(const Tool *tool, bool stock_names, char *const *arguments)
{
    point_valgrind_at(tool, plugin_folder());
    execute(tool->name, stock_names ? "--stock-names=yes" : NULL, arguments);
}

// The help preloads nothing, so it works from any folder. The build makes man pages of it.
pid_t launch_plugin_help(const Tool *tool, int *output)
{
    point_valgrind_at(tool, plugin_folder_unchecked());
    TextList line =
        valgrind_line(tool->name, "--help", (char *[]){"--command-line-only=yes", NULL});
    pid_t pid = spawn_piped(&(Helper){line.items, .errors = SPAWN_OUR_ERRORS}, output);
    if (pid < 0)
        fail_to_run_valgrind();
    ARRAY_FREE(line);
    return pid;
}

// Only a hint: Valgrind has the last word on which tools there are.
static void suggest_tool(const char *name)
{
    const char *path = word_format("%s/%s-" VALGRIND_PLATFORM, VALGRIND_RUNTIME, name);

    if (!getenv("VALGRIND_LIB") && access(path, F_OK) != 0 && tool_name_close_to(name))
        give_warning("there is no tool '%s': did you mean %s?", name, tool_name_close_to(name));
}

void launch_stock(const char *name, char *const *arguments)
{
    suggest_tool(name);
    execute(name, NULL, arguments);
}
