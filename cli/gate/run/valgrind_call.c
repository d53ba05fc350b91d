#include "cli/gate/run/valgrind_call.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/gate/run/note.h"
#include "cli/memory/tool_log.h"
#include "cli/process/executable.h"
#include "cli/process/launch.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

static bool starts_with_any(const char *text, const char *const *starts)
{
    while (*starts && !text_after(text, *starts))
        starts++;
    return *starts;
}

static bool has_option(char *const *arguments, const char *const *starts)
{
    for (int i = launch_count_options(arguments); i--;)
        if (starts_with_any(arguments[i], starts))
            return true;
    return false;
}

char **valgrind_call_command(char **arguments)
{
    static const char *const questions[] = {"--version", "--help", "-h", NULL};
    char **command = arguments + launch_count_options(arguments);

    command += *command && text_equals(*command, "--");
    const char *program = *command ? executable_find(*command) : NULL;
    if (!program || has_option(arguments, questions))
        return NULL;
    *command = (char *)program;
    return command;
}

bool valgrind_call_is_replaceable(char *const *arguments)
{
    static const char *const checkers[] = {"memcheck", "helgrind", "drd", "none", NULL};
    const char *tool = launch_option(arguments, TOOL_OPTION);

    return !tool || starts_with_any(tool, checkers);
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
                                           "--xml-file=",
                                           "--xml-fd=",
                                           "--xml-socket=",
                                           NULL};
    TextList options = {0};

    for (int i = 0; i < launch_count_options(arguments); i++)
        if (starts_with_any(arguments[i], of_program) ||
            (is_for_memory && starts_with_any(arguments[i], of_suite)))
            ARRAY_PUSH(options, arguments[i]);
    return options;
}

// With %p, %q{VARIABLE} and %% replaced. The suite knows the process by the parent's ID.
static const char *expanded(const char *pattern)
{
    const char *sign = strchr(pattern, '%'), *end, *value = "%";

    if (!sign || !sign[1])
        return pattern;
    if (text_after(sign, "%q{") && (end = strchr(sign, '}'))) {
        const char *name = text_after(sign, "%q{");
        value = getenv(word_format("%.*s", (int)(end - name), name));
    } else {
        end = sign + 1;
        value = *end == 'p' ? word_format("%d", getpid()) : value;
    }
    return word_format("%.*s%s%s", (int)(sign - pattern), pattern, value ? value : "",
                       expanded(end + 1));
}

static FILE *open_log(char *const *arguments)
{
    const char *pattern = launch_option(arguments, LOG_OPTION);
    const char *digits = launch_option(arguments, "--log-fd=");
    uint64_t descriptor = STDERR_FILENO;

    if (digits)
        text_read_number(&digits, &descriptor);
    if (!pattern)
        return fdopen((int)descriptor, "w");
    FILE *out = fopen(expanded(pattern), "we");
    if (!out)
        fail("cannot write Valgrind's log %s: %s", expanded(pattern), strerror(errno));
    return out;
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
    static const char *const quiet[] = {"-q", "--quiet", NULL};
    FILE *out = open_log(arguments);
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    void (*on_child)(int) = signal(SIGCHLD, SIG_DFL); // An ignored one leaves nothing to wait for.
    pid_t child = fork();
    if (child < 0)
        fail("cannot start a process: %s", strerror(errno));
    if (!child) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        signal(SIGCHLD, on_child);
        sigprocmask(SIG_SETMASK, &before, NULL);
        return;
    }
    int status = wait_for(child, &all);
    if (out) {
        tool_log_copy(word_format("%s" LOG_SUFFIX, note_stem(folder, child, 0)), out,
                      has_option(arguments, quiet));
        fclose(out);
    }
    end_as(status);
}
