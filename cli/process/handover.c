#include "cli/process/handover.h"

#include "grindkit_config.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/launch.h"
#include "cli/process/plugin_folder.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

bool handover_is_due(void)
{
    const char *path = (const char *)getauxval(AT_EXECFN);

    return path && strstr(files_base_name(path), "-" FOREIGN_PLATFORM);
}

// Whoever reads the logs of a traced run, as stat does, must hear that a child is missing.
static void log_dead_end(char *const *arguments, Obstacle obstacle)
{
    const char *pattern = launch_option(arguments, "--log-file=");
    FILE *log = pattern ? fopen(launch_expand(pattern, getpid()), "a") : NULL;

    if (!log)
        return;
    fprintf(log, "==%d== " DEAD_END_PREFIX "%s.\n", getpid(), obstacle.problem);
    fprintf(log, "==%d== " HINT_PREFIX "%s\n", getpid(), obstacle.remedy);
    fclose(log);
}

__attribute__((noreturn)) static void refuse(char *const *arguments, const char *alternative)
{
    const char *path = launch_program(arguments).binary;
    Obstacle obstacle = executable_obstacle(&(Executable){.is_foreign = true, .is_32_bit = true},
                                            path ? word_printable(path) : "the command");

    if (handover_is_due()) {
        log_dead_end(arguments, obstacle);
        program_invocation_short_name = "grindkit"; // It is the stock launcher's.
    }
    fail("%s. %s %s", obstacle.problem, obstacle.remedy, alternative);
}

void handover_refuse(char *const *arguments)
{
    refuse(arguments, "Or leave it out of a traced run with --trace-children-skip.");
}

static bool has_tool(const char *folder, const char *name)
{
    return access(word_format("%s/%s-" FOREIGN_PLATFORM, folder, name), X_OK) == 0;
}

// A link of that name to the drop-in is no launcher.
static const char *launcher_in(const char *folder, const char *name)
{
    const char *launcher = files_real_path(word_format("%s/valgrind", folder));

    if (!launcher || files_are_same(launcher, "/proc/self/exe"))
        return NULL;
    for (const char *const *below = TEXTS("libexec", "lib", "lib64", "lib/x86_64-linux-gnu");
         *below; below++)
        if (has_tool(word_format("%s../%s/valgrind", files_folder(launcher), *below), name))
            return launcher;
    return NULL;
}

// Our own Valgrind, or else the first on PATH that has the tool. NULL if none has.
static const char *find_launcher(const char *name)
{
    const char *launcher = NULL;

    if (!plugin_folder_is_bundled() && has_tool(VALGRIND_RUNTIME, name))
        return VALGRIND_LAUNCHER;
    for (const char *rest = getenv("PATH"); rest && *rest && !launcher; rest += *rest == ':') {
        size_t length = strcspn(rest, ":");
        launcher = length ? launcher_in(word_part(rest, length), name) : NULL;
        rest += length;
    }
    return launcher;
}

// What a plugin tells the one that follows it after an exec means nothing to a stock tool, but for
// the log that is open already.
static TextList stock_arguments(char *const *arguments)
{
    int option_count = launch_count_options(arguments);
    const char *log = launch_option(arguments, "--inherited-log-fd=");
    TextList line = {0};

    for (int i = 0; i < option_count; i++)
        if (!text_starts_with_any(arguments[i], TEXTS(STOCK_NAMES_OPTION, "--inherited-",
                                                      "--borrowed-xml=", "--errors-before-exec=")))
            ARRAY_PUSH(line, arguments[i]);
    if (log && !text_equals(log, "0"))
        ARRAY_PUSH(line, word_format("--log-fd=%s", log));
    texts_push(&line, (const char *const *)arguments + option_count);
    ARRAY_PUSH(line, NULL);
    return line;
}

// A stock tool can neither go on in our XML, nor count the errors from before the exec.
static bool has_unfinished_report(char *const *arguments)
{
    const char *errors = launch_option(arguments, "--errors-before-exec=");

    return launch_option(arguments, "--inherited-xml-fd=") || (errors && !text_equals(errors, "0"));
}

void handover_to_stock(const char *name, char *const *arguments)
{
    const char *launcher = find_launcher(name);

    if (!launcher)
        refuse(arguments, word_format("Or install a Valgrind that has %s for 32 bits, and this "
                                      "command will run that.",
                                      name));
    if (has_unfinished_report(arguments))
        handover_refuse(arguments);
    unsetenv("VALGRIND_LIB");
    unsetenv("VALGRIND_LAUNCHER");
    launch_other(launcher, name, (char *const *)stock_arguments(arguments).items);
}
