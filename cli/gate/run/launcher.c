// gate-launcher: stands in for Valgrind's launcher, so that each program of a run gets the tool
// that its role calls for. Its arguments are the options of the parent's Valgrind, then the
// command.
#include "grindkit_config.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/files.h"
#include "cli/findings/words.h"
#include "cli/gate/run/roles.h"
#include "cli/launch.h"
#include "cli/status.h"

#define PADDING_VARIABLE "GRINDKIT_PADDING"

enum { CACHE_WAY_BYTES = 4096 };

static const char *parent_stem(char *const *arguments)
{
    const char *log = arguments[0] ? text_after(arguments[0], LOG_OPTION) : NULL;

    if (!log || !strchr(log, '/') || !strstr(log, LOG_SUFFIX))
        fail("this program is a part of grindkit gate");
    return word_format("%.*s", (int)(strlen(log) - strlen(LOG_SUFFIX)), log);
}

static void set_variable(const char *name, const char *value)
{
    if (setenv(name, value, true) != 0)
        fail_for_lack_of_memory();
}

typedef struct {
    Role role;
    const char *path;
} Note;

// The gate is a prefix of the command, like env.
static Note read_note(const char *stem)
{
    size_t size;
    char *text = files_read(word_format("%s" NOTE_SUFFIX, stem), &size);
    Note note = {text_equals(files_base_name(stem), GATE_ID) ? ROLE_PREFIX : ROLE_FOLLOWED, NULL};

    if (text && strlen(text) < size)
        note = (Note){(Role)*text, word(text + strlen(text) + 1)};
    host_free(text);
    return note;
}

// Returns the stem of this image's files.
static const char *write_note(const char *folder, Role role, const char *binary)
{
    const char *path = word_adopt(files_real_path(binary));

    for (unsigned image = 0;; image++) {
        const char *stem = word_format("%s/%010d-%u", folder, getpid(), image);
        FILE *note = fopen(word_format("%s" NOTE_SUFFIX, stem), "wxe");
        if (!note && errno == EEXIST)
            continue;
        if (!note ||
            fprintf(note, "%c%s%c%s", role, executable_name(binary), '\0', path ? path : binary) <
                0 ||
            fclose(note) != 0)
            fail("cannot write in %s: %s", folder, strerror(errno));
        return stem;
    }
}

// Leaves out the work that grows with the environment and with the length of paths. One left-out
// function inside another would be counted, so a static program needs a list of its own.
static void skip_start_up(TextList *line, const Executable *executable)
{
    static const char *const everywhere[] = {"getenv", "__add_to_environ", "unsetenv"};

    for (size_t i = 0; i < COUNT_OF(everywhere); i++)
        ARRAY_PUSH(*line, word_format("--toggle-collect=%s", everywhere[i]));
    ARRAY_PUSH(*line, executable->is_static ? "--toggle-collect=__tunables_init"
                                            : "--toggle-collect=_dl_start");
    ARRAY_PUSH(*line, "--collect-atstart=yes");
}

// The arguments and the environment lie at the top of the stack, and so decide its cache sets.
static void pad_environment(char *const *command)
{
    size_t size = strlen(command[0]); // The auxiliary vector has a second copy.

    unsetenv(PADDING_VARIABLE);
    for (char *const *text = command; *text; text++)
        size += strlen(*text) + 1 + sizeof *text;
    for (char **text = environ; *text; text++)
        size += strlen(*text) + 1 + sizeof *text;
    set_variable(PADDING_VARIABLE,
                 word_format("%0*d", (int)(CACHE_WAY_BYTES - size % CACHE_WAY_BYTES), 0));
}

__attribute__((noreturn)) static void run_under_valgrind(const Plan *plan, const char *stem,
                                                         Role role, const Executable *executable,
                                                         char **command)
{
    const char *tool = role == ROLE_JUDGED ? plan->tool : "none";
    TextList line = {0};

    ARRAY_PUSH(line, word_format("%s/%s-" VALGRIND_PLATFORM, plan->plugin_folder, tool));
    ARRAY_PUSH(line, word_format(LOG_OPTION "%s" LOG_SUFFIX, stem));
    ARRAY_PUSH(line, word_format(TOOL_OPTION "%s", tool));
    ARRAY_PUSH(line, "--command-line-only=yes");
    ARRAY_PUSH(line, "--trace-children=yes");
    ARRAY_PUSH(line, "--vgdb=no");
    set_variable("VALGRIND_LIB", plan->plugin_folder);
    set_variable("VALGRIND_LAUNCHER", word_format("%s/" LAUNCHER_NAME, plan->plugin_folder));
    if (role == ROLE_JUDGED) {
        ARRAY_PUSH(line, word_format("--%s-out-file=%s" RESULT_SUFFIX, tool, stem));
        ARRAY_FOR_EACH (option, plan->tool_options)
            ARRAY_PUSH(line, *option);
        if (plan->counts_work)
            skip_start_up(&line, executable);
        if (plan->simulates_caches)
            pad_environment(command);
    } else {
        ARRAY_PUSH(line, "--quiet");
    }
    for (; *command; command++)
        ARRAY_PUSH(line, *command);
    ARRAY_PUSH(line, NULL);
    execv(line.items[0], (char *const *)line.items);
    fail("cannot run %s: %s (install Valgrind and Grindkit again)", line.items[0], strerror(errno));
}

int main(int argc UNUSED, char **argv)
{
    const char *parent = parent_stem(argv + 1);
    const char *folder = word_format("%.*s", (int)(strrchr(parent, '/') - parent), parent);
    const char *inherited_log = launch_option(argv + 1, "--inherited-log-fd=");
    char **command = argv + 1 + launch_count_options(argv + 1);
    Plan plan = plan_read(folder);
    Note parent_note = read_note(parent);
    uint64_t descriptor;

    if (!*command)
        fail("there is no command");
    if (inherited_log && text_read_number(&inherited_log, &descriptor))
        close((int)descriptor);

    // By now that link leads to this launcher.
    if (parent_note.path && text_equals(*command, "/proc/self/exe"))
        *command = (char *)parent_note.path;

    // The kernel takes a name without a slash from the current folder, and Valgrind from PATH.
    if (!strchr(*command, '/'))
        *command = (char *)word_format("./%s", *command);
    Executable executable = executable_at(*command);
    Role role = role_of(&plan, &executable, parent_note.role == ROLE_PREFIX);
    const char *stem = role == ROLE_NATIVE ? NULL : write_note(folder, role, executable.binary);
    if (role != ROLE_NATIVE && role != ROLE_UNSUPPORTED)
        run_under_valgrind(&plan, stem, role, &executable, command);
    unsetenv("VALGRIND_LIB");
    execvp(*command, command);
    fail("cannot run %s: %s", *command, strerror(errno));
}
