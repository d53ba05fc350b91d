#include "cli/process/launch.h"

#include "grindkit_config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/plugin_folder.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

enum { STACK_AND_FIRST_TABLES = 2 << 20 };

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

const char *launch_expand(const char *pattern, pid_t pid)
{
    const char *name = "";

    for (const char *mark; (mark = strchr(pattern, '%')) && mark[1];) {
        const char *variable = text_after(mark, "%q{"), *end = strchr(mark, '}');
        const char *value = mark[1] == 'p' ? word_format("%d", pid) : "%";
        if (variable && end)
            value = getenv(word_part(variable, (size_t)(end - variable)));
        name = word_format("%s%.*s%s", name, (int)(mark - pattern), pattern, value ? value : "");
        pattern = variable && end ? end + 1 : mark + 2;
    }
    return word_format("%s%s", name, pattern);
}

Executable launch_program(char *const *arguments)
{
    char *const *command = arguments + launch_count_options(arguments);

    command += *command && text_equals(*command, "--");
    const char *path = *command ? executable_find(*command) : NULL;
    return path ? executable_at(path) : (Executable){0};
}

// The kernel would kill the plugin as it loads it, without a word.
static void refuse_tight_limit(const char *plugin, int resource, char letter)
{
    struct rlimit limit;

    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return;
    uint64_t needed = executable_at(plugin).image_size + STACK_AND_FIRST_TABLES;
    if (limit.rlim_cur < needed)
        fail("out of memory: ulimit -%c allows %s MB, and the tool alone needs over %s. Raise "
             "the limit, or lift it: ulimit -%c unlimited.",
             letter, text_grouped(limit.rlim_cur >> 20).text, text_grouped(needed >> 20).text,
             letter);
}

void launch_refuse_unloadable(const char *plugin, const Executable *program)
{
    Obstacle obstacle = executable_obstacle(program, word_printable(program->binary));

    if (obstacle.problem)
        fail("%s. %s%s", obstacle.problem, obstacle.remedy,
             program->is_32_bit ? " Or use grindkit-valgrind, which hands it to a stock tool."
                                : "");
    refuse_tight_limit(plugin, RLIMIT_AS, 'v');
    refuse_tight_limit(plugin, RLIMIT_DATA, 'd');
}

// The launcher's path is absolute because the valgrind on PATH may be a link to our drop-in.
// EXTRA_OPTION may be NULL.
static TextList valgrind_line(const char *launcher, const char *tool, const char *extra_option,
                              char *const *arguments)
{
    int option_count = launch_count_options(arguments);
    TextList line = {0};

    if (files_are_same(launcher, "/proc/self/exe"))
        fail("%s is this program and not Valgrind: restore it, and put the folder that "
             "grindkit --print-bindir names first on PATH instead",
             launcher);
    ARRAY_PUSH(line, launcher);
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

__attribute__((noreturn)) static void fail_to_run(const char *launcher)
{
    fail("cannot run %s: %s (%s)", launcher, strerror(errno),
         plugin_folder_repair("install the package valgrind"));
}

__attribute__((noreturn)) static void execute(TextList line)
{
    execv(line.items[0], (char *const *)line.items);
    fail_to_run(line.items[0]);
}

// setenv alone would leave a second copy of the variable as it was.
static void point_valgrind_at(const char *folder)
{
    if (unsetenv("VALGRIND_LIB") != 0 || setenv("VALGRIND_LIB", folder, true) != 0)
        fail("cannot set VALGRIND_LIB: %s", strerror(errno));
}

const char *launch_plugin_path(const Tool *tool)
{
    return plugin_folder_program(word_format("%s-" VALGRIND_PLATFORM, tool->name));
}

static void prepare_plugin(const Tool *tool, const char *folder)
{
    const char *plugin = launch_plugin_path(tool);

    if (access(plugin, X_OK) != 0)
        fail("cannot run the plugin %s: %s (%s)", plugin, strerror(errno),
             plugin_folder_repair(REINSTALLATION));
    point_valgrind_at(folder);
}

void launch_plugin(const Tool *tool, bool stock_names, char *const *arguments)
{
    prepare_plugin(tool, plugin_folder());

    Executable program = launch_program(arguments);
    if (program.path)
        launch_refuse_unloadable(launch_plugin_path(tool), &program);
    execute(valgrind_line(plugin_folder_launcher(), tool->name,
                          stock_names ? STOCK_NAMES_OPTION : NULL, arguments));
}

// The help preloads nothing, so it works from any folder. The build makes man pages of it.
pid_t launch_plugin_help(const Tool *tool, int *output)
{
    prepare_plugin(tool, plugin_folder_unchecked());
    TextList line = valgrind_line(plugin_folder_launcher(), tool->name, "--help",
                                  (char *[]){"--command-line-only=yes", NULL});
    pid_t pid = spawn_piped(&(Helper){line.items, .errors = SPAWN_OUR_ERRORS}, output);
    if (pid < 0)
        fail_to_run(line.items[0]);
    ARRAY_FREE(line);
    return pid;
}

// Only a hint: Valgrind has the last word on which tools there are.
static void suggest_tool(const char *name)
{
    const char *folder = plugin_folder_is_bundled() ? plugin_folder() : VALGRIND_RUNTIME;
    const char *path = word_format("%s/%s-" VALGRIND_PLATFORM, folder, name);

    if (!getenv("VALGRIND_LIB") && access(path, F_OK) != 0 && tool_name_close_to(name))
        give_warning("there is no tool '%s': did you mean %s?", name, tool_name_close_to(name));
}

void launch_stock(const char *name, char *const *arguments)
{
    suggest_tool(name);
    if (plugin_folder_is_bundled()) // Its launcher does not know where it has been unpacked.
        point_valgrind_at(plugin_folder());
    launch_other(plugin_folder_launcher(), name, arguments);
}

void launch_other(const char *launcher, const char *name, char *const *arguments)
{
    execute(valgrind_line(launcher, name, NULL, arguments));
}
