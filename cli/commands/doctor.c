// grindkit doctor [options] [PROGRAM]
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/doctor/checkup.h"
#include "cli/process/executable.h"
#include "cli/process/workspace.h"
#include "cli/support/files.h"
#include "cli/support/options.h"
#include "cli/support/status.h"

static StyleSettings style_settings;

static const Usage usage = {
    "doctor",
    "[PROGRAM [ARGUMENTS]]",
    "Tests each tool, and says what can be measured here and how to mend the rest. Also checks\n"
    "PROGRAM, without running it, for missing debug info and for what Valgrind cannot cope with.",
    (const Option[]){STYLE_OPTIONS(&style_settings), {0}},
    .runs_command = true,
    .examples = "# Test the installation and this machine\n"
                "grindkit doctor\n"
                "# Also ask whether a program can be measured\n"
                "grindkit doctor ./program",
};

// Anything else would pass for a shell script without a "#!" line.
static void check_start(const char *path)
{
    const char *start = files_start(path, strlen("\177ELF"));

    if (!start)
        fail("%s: cannot open: %s", path, strerror(errno));
    if (!text_equals(start, "\177ELF") && !text_after(start, "#!"))
        fail("%s: this is neither a program nor a script that starts with #!", path);
}

// A library, or a file in the current folder, need not be something that a shell would run.
static const char *find_program(const char *name)
{
    const char *path = executable_find(name);
    struct stat status;

    path = path ? path : name;
    if (stat(path, &status) != 0)
        fail("%s: cannot open: %s", name, strerror(errno));
    if (!S_ISREG(status.st_mode))
        fail("%s: this is not a program, nor any regular file", name);
    check_start(path);
    return path;
}

int command_doctor(char **arguments)
{
    const char *program = options_parse(&usage, arguments) ? find_program(arguments[0]) : NULL;
    Style style = style_of(&style_settings);
    Checkup checkup = {.workspace = workspace_open()};

    check_machine(&checkup, check_plugins(&checkup));
    if (program)
        check_program(&checkup, program);
    workspace_close();
    checkup_write(&checkup, stdout, &style);

    size_t failures = checkup_count(&checkup, VERDICT_FAILED);
    ARRAY_FREE(checkup.checks);
    return failures ? STATUS_BAD_INPUT : STATUS_SUCCESS;
}
