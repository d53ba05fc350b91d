#include "cli/gate/run/valgrind_call.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/gate/run/note.h"
#include "cli/memory/tool_log.h"
#include "cli/process/executable.h"
#include "cli/process/launch.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

char **valgrind_call_command(char **arguments)
{
    char **command = arguments + launch_count_options(arguments);

    command += *command && text_equals(*command, "--");
    const char *program = *command ? executable_find(*command) : NULL;
    if (!program || launch_has_option(arguments, TEXTS("--version", "--help", "--help-debug",
                                                       "--help-dyn-options", "-h")))
        return NULL;
    *command = (char *)program;
    return command;
}

bool valgrind_call_is_replaceable(char *const *arguments)
{
    static const char *const checkers[] = {"memcheck", "helgrind", "drd", "none", NULL};
    const char *tool = launch_option(arguments, TOOL_OPTION);

    return !tool || text_starts_with_any(tool, checkers);
}

TextList valgrind_call_options(char *const *arguments, bool is_for_memory)
{
    static const char *const of_program[] = {PROGRAM_NEEDS_OPTIONS, NULL};
    static const char *const of_suite[] = {"--suppressions=",
                                           "--error-exitcode=",
                                           "--leak-check=",
                                           "--show-leak-kinds=",
                                           "--errors-for-leak-kinds=",
                                           "--show-reachable=",
                                           "--show-possibly-lost=",
                                           "--xml=",

                                           "--xml-socket=",
                                           NULL};
    TextList options = {0};

    for (int i = 0; i < launch_count_options(arguments); i++)
        if (text_starts_with_any(arguments[i], of_program) ||
            (is_for_memory && text_starts_with_any(arguments[i], of_suite)))
            ARRAY_PUSH(options, arguments[i]);
    return options;
}

// With %p, %q{VARIABLE} and %% replaced.
static const char *expanded(const char *pattern, pid_t pid)
{
    const char *sign = strchr(pattern, '%'), *end, *value = "%";

    if (!sign || !sign[1])
        return pattern;
    if (text_after(sign, "%q{") && (end = strchr(sign, '}'))) {
        const char *name = text_after(sign, "%q{");
        value = getenv(word_part(name, (size_t)(end - name)));
    } else {
        end = sign + 1;
        value = *end == 'p' ? word_format("%d", pid) : value;
    }
    return word_format("%.*s%s%s", (int)(sign - pattern), pattern, value ? value : "",
                       expanded(end + 1, pid));
}

// Where the call wants the KIND of output, "log" or "xml", of the process PID. May be NULL.
static FILE *open_output(char *const *arguments, const char *kind, pid_t pid)
{
    const char *pattern = launch_option(arguments, word_format("--%s-file=", kind));
    const char *digits = launch_option(arguments, word_format("--%s-fd=", kind));
    uint64_t descriptor = STDERR_FILENO;

    if (digits)
        text_read_number(&digits, &descriptor);
    if (!pattern)
        return fdopen(fcntl((int)descriptor, F_DUPFD_CLOEXEC, 0), "w");

    // Without %p, the forks write behind their parent.
    FILE *out = fopen(expanded(pattern, pid), pid == getpid() ? "we" : "ae");
    if (!out)
        fail("cannot write Valgrind's %s to %s: %s", kind, expanded(pattern, pid), strerror(errno));
    return out;
}

static void copy_xml(char *const *arguments, const char *path, pid_t pid)
{
    char *xml = files_read(path, NULL);
    FILE *out = xml ? open_output(arguments, "xml", pid) : NULL;

    if (out) {
        fputs(xml, out);
        fclose(out);
    }
    host_free(xml);
}

// The suite knows the CHILD by the ID of this process.
static void copy_all_xml(char *const *arguments, const char *folder, pid_t child)
{
    const char *start = word_format("%s" XML_SUFFIX, note_stem(folder, child, 0));
    TextList paths = files_list(folder, word_format("%s*", files_base_name(start)));

    copy_xml(arguments, word_format("%s%d", start, child), getpid());
    ARRAY_FOR_EACH (path, paths) {
        pid_t pid = (pid_t)strtol(text_after(*path, start), NULL, 10);
        if (pid != child)
            copy_xml(arguments, *path, pid);
    }
    ARRAY_FREE(paths);
}

// What is sent to this process is meant for the program.
static int wait_for(pid_t child, const sigset_t *signals)
{
    int status, number;

    while (waitpid(child, &status, WNOHANG) != child)
        if (sigwait(signals, &number) == 0 && number != SIGCHLD)
            kill(child, number);
    return status;
}

__attribute__((noreturn)) static void end_as(int status)
{
    sigset_t none;

    if (WIFSIGNALED(status)) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        signal(WTERMSIG(status), SIG_DFL);
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        raise(WTERMSIG(status));
    }
    exit(WEXITSTATUS(status));
}

void valgrind_call_relay(char *const *arguments, const char *folder)
{
    FILE *out = open_output(arguments, "log", getpid());
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    void (*on_child)(int) = signal(SIGCHLD, SIG_DFL); // An ignored one leaves nothing to wait for.
    pid_t child = spawn_child();
    if (!child) {
        signal(SIGCHLD, on_child);
        sigprocmask(SIG_SETMASK, &before, NULL);
        return;
    }
    int status = wait_for(child, &all);
    if (out) {
        tool_log_copy(word_format("%s" LOG_SUFFIX, note_stem(folder, child, 0)), out,
                      launch_has_option(arguments, TEXTS("-q", "--quiet")));
        fclose(out);
    }
    copy_all_xml(arguments, folder, child);
    end_as(status);
}
