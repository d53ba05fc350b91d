// gate-launcher: stands in for Valgrind's launcher, so that each program of a run gets the tool
// that its role calls for. Its arguments are the options of the parent's Valgrind, then the
// command.
#include "grindkit_config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/milestones.h"
#include "base/text.h"
#include "cli/gate/run/conflicts.h"
#include "cli/gate/run/out_of_reach.h"
#include "cli/gate/run/roles.h"
#include "cli/gate/run/tracer.h"
#include "cli/gate/run/valgrind_call.h"
#include "cli/process/launch.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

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

// A command, and the program that it comes down to.
typedef struct {
    char **command;
    char **program_command; // The end of COMMAND, if that starts with a loader.
    Executable program;
    bool has_loader;
    Role role;
    Conflict conflict; // Of a program that is to be followed.
    TextList suite_options;
    bool writes_xml, has_tracing_ancestor;
} Start;

// The command that follows the loader's own options, or NULL if it is to run none.
static char **after_loader(char **command)
{
    static const char *const with_value[] = {
        "--library-path",         "--preload",           "--argv0", "--audit", "--inhibit-rpath",
        "--glibc-hwcaps-prepend", "--glibc-hwcaps-mask", NULL};

    for (command++; *command && text_after(*command, "--"); command++) {
        if (text_is_among(*command, with_value) && command[1])
            command++;
        else if (!text_equals(*command, "--inhibit-cache") && !text_equals(*command, "--"))
            return NULL;
    }
    return *command ? command : NULL;
}

static Start start_of(const Plan *plan, char **command, bool is_the_command)
{
    // The kernel takes a name without a slash from the current folder, and Valgrind from PATH.
    if (!strchr(*command, '/'))
        *command = (char *)word_format("./%s", *command);
    Executable first = executable_at(*command);
    bool is_loader = first.is_supported && role_is_loader(&first);
    char **loaded = is_loader ? after_loader(command) : NULL;
    Start start = {command, command, first, .has_loader = is_loader || !first.is_static};

    if (loaded) {
        start.program_command = loaded;
        start.program = executable_at(*loaded);
    }
    if (plan->judges_direct_starts_only)
        start.role = role_of(plan, &first, is_the_command);
    else if (is_loader && !loaded)
        start.role = ROLE_NATIVE;
    else
        start.role = role_of(plan, &start.program, is_the_command);
    return start;
}

// What Valgrind was to run takes its place, if that is judged or may start what is. A program that
// stays under the suite's Valgrind is passed over.
static Start start_behind_valgrind(const Plan *plan, const char *folder, Start call,
                                   bool is_the_command)
{
    char **arguments = call.command + 1, **command = valgrind_call_command(arguments);

    if (!command)
        return call;
    Start start = start_of(plan, command, is_the_command);
    bool leads_on = (start.role == ROLE_FOLLOWED || start.role == ROLE_PREFIX) &&
                    role_is_starter(&start.program);
    if (plan->judges_direct_starts_only || !valgrind_call_is_replaceable(arguments) ||
        (start.role != ROLE_JUDGED && !leads_on))
        return (Start){call.command, .program = start.program, .role = ROLE_NATIVE};
    start.suite_options = valgrind_call_options(arguments, !plan->counts_work);
    start.writes_xml = !plan->counts_work && launch_has_option(arguments, TEXTS("--xml=yes"));
    valgrind_call_relay(arguments, folder);
    return start;
}

// Returns the stem of this image's files, or NULL if the gate need not hear of it.
static const char *write_note(const Plan *plan, const char *folder, const Start *start)
{
    bool is_judged = start->role == ROLE_JUDGED;
    Note note = role_note(plan, &start->program, start->role);

    note.has_tracing_ancestor = start->has_tracing_ancestor;
    if (start->conflict >= CONFLICT_WITH_BOTH)
        note.passed_over = *note.passed_over
                               ? word_format("%s and what it starts", note.passed_over)
                               : word_format(WHAT_IT_STARTS, note.name);
    if (start->role == ROLE_NATIVE && !*note.passed_over)
        return NULL;
    if (is_judged && plan->judges_direct_starts_only)
        note.name = executable_name(executable_at(*start->command).binary);
    if (is_judged)
        note.command = texts_of(start->program_command);
    return note_write(folder, &note);
}

// Leaves out the work that grows with the environment and with the length of paths, unless the user
// asks for just that.
static void skip_start_up(TextList *line, const Plan *plan)
{
    static const char *const functions[] = {"_dl_start", "__tunables_init", "getenv",
                                            "__add_to_environ", "unsetenv"};

    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (!texts_have(&plan->tool_options,
                        word_format("--%s:toggle-collect=%s", plan->tool, functions[i])) &&
            !texts_have(&plan->tool_options, word_format(REGION_OPTION "%s", functions[i])))
            ARRAY_PUSH(*line, word_format("--leave-out=%s", functions[i]));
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
                                                         const Start *start)
{
    char **command = start->command;
    const char *tool = start->role == ROLE_JUDGED ? plan->tool : "none";
    TextList line = {0};

    ARRAY_PUSH(line, word_format("%s/%s-" VALGRIND_PLATFORM, plan->plugin_folder, tool));
    ARRAY_PUSH(line, word_format(LOG_OPTION "%s" LOG_SUFFIX, stem));
    ARRAY_PUSH(line, word_format(TOOL_OPTION "%s", tool));
    texts_push(&line, TEXTS("--command-line-only=yes", "--trace-children=yes", "--vgdb=no"));
    set_variable("VALGRIND_LIB", plan->plugin_folder);
    set_variable("VALGRIND_LAUNCHER", word_format("%s/" LAUNCHER_NAME, plan->plugin_folder));
    if (start->role == ROLE_JUDGED) {
        launch_refuse_unloadable(line.items[0], &start->program);
        ARRAY_PUSH(line, word_format("--%s-out-file=%s" RESULT_SUFFIX, tool, stem));
        ARRAY_APPEND(line, plan->tool_options);
        if (start->writes_xml)
            ARRAY_PUSH(line, word_format("--xml-file=%s" XML_SUFFIX "%%p", stem));
        ARRAY_APPEND(line, start->suite_options);
        ARRAY_PUSH(line,
                   start->has_loader ? MILESTONES_OPTION "=loader" : MILESTONES_OPTION "=program");
        if (plan->counts_work)
            skip_start_up(&line, plan);
        if (plan->simulates_caches)
            pad_environment(command);
    } else {
        ARRAY_PUSH(line, "--quiet");
    }
    texts_push(&line, (const char *const *)command);
    ARRAY_PUSH(line, NULL);
    execv(line.items[0], (char *const *)line.items);
    fail("cannot run %s: %s (install Valgrind and Grindkit again)", line.items[0], strerror(errno));
}

static bool is_followed(Role role)
{
    return role == ROLE_FOLLOWED || role == ROLE_PREFIX || role == ROLE_UTILITY;
}

static bool passes_tracing_on(const Note *parent)
{
    if (!parent->path || parent->has_tracing_ancestor)
        return parent->has_tracing_ancestor;
    Executable program = executable_at(parent->path);
    return conflict_of(&program) == CONFLICT_WITH_TRACER;
}

// What is followed gets a tracer if it can. Otherwise Valgrind, with no tool, shows what it starts.
static bool arrange_native_run(const Plan *plan, const char *folder, const char *stem,
                               const Start *start)
{
    if (!is_followed(start->role) || start->conflict >= CONFLICT_WITH_BOTH)
        return start->role != ROLE_JUDGED;
    return (!plan->avoids_ptrace && !start->has_tracing_ancestor &&
            start->conflict == CONFLICT_NONE && tracer_attach(plan, folder, stem, start->role)) ||
           start->role == ROLE_UTILITY;
}

int main(int argc UNUSED, char **argv)
{
    const char *parent = parent_stem(argv + 1);
    const char *folder = word_format("%.*s", (int)(strrchr(parent, '/') - parent), parent);
    const char *inherited_log = launch_option(argv + 1, "--inherited-log-fd=");
    const char *handover = launch_option(argv + 1, HANDOVER_OPTION);
    char **command = argv + 1 + launch_count_options(argv + 1);
    Plan plan = plan_read(folder);
    Note parent_note = note_read(parent);
    // The gate is a prefix of the command, like env.
    bool is_the_command =
        parent_note.role == ROLE_PREFIX || text_equals(files_base_name(parent), GATE_ID);
    uint64_t descriptor;

    if (!*command)
        fail("there is no command");
    if (inherited_log && text_read_number(&inherited_log, &descriptor))
        close((int)descriptor);

    // By now that link leads to this launcher.
    if (parent_note.path && text_equals(*command, "/proc/self/exe"))
        *command = (char *)parent_note.path;

    Start start = start_of(&plan, command, is_the_command);
    if (role_is_valgrind(&plan, &start.program)) {
        start.role = ROLE_NATIVE;
        start = start_behind_valgrind(&plan, folder, start, is_the_command);
    }
    if (is_followed(start.role))
        start.conflict = conflict_of(&start.program);
    start.has_tracing_ancestor = passes_tracing_on(&parent_note);
    const char *stem = write_note(&plan, folder, &start);
    if (handover)
        unlink(handover);
    if (!arrange_native_run(&plan, folder, stem, &start))
        run_under_valgrind(&plan, stem, &start);
    if (start.conflict >= CONFLICT_WITH_BOTH)
        out_of_reach_prepare(&plan, folder, executable_name(start.program.binary), *start.command,
                             start.conflict);
    unsetenv("VALGRIND_LIB");
    execvp(*start.command, start.command);
    fail("cannot run %s: %s", *start.command, strerror(errno));
}
