// grindkit heap [options] PROGRAM [ARGUMENTS]
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/process/default_options.h"
#include "cli/process/launch.h"
#include "cli/process/spawn.h"
#include "cli/process/stand_in.h"
#include "cli/process/tool_help.h"
#include "cli/read/reader.h"
#include "cli/render/heap_tables.h"
#include "cli/render/page.h"
#include "cli/support/help.h"
#include "cli/support/status.h"

#define OUT_FILE_OPTION "--heap-out-file="
#define USUAL_OUT_FILE "heap.out.%p"
#define ALLOCATOR_OPTION "--alloc-fn="
#define INLINE_MODE_OPTION "--inline="

enum { MOST_OWNERS = 10 };

static InlineRules inlined = {.mode = INLINE_OWN};

static void print_help(const Tool *tool)
{
    tool_help_print_usage(
        "heap",
        "Runs PROGRAM under memcheck-lite --check-accesses=no, which tracks only the heap. Writes\n"
        "heap.out.PID for annotate, flame, diff and report, and unless -q is given, prints who "
        "held\n"
        "the heap at its peak. The other options of memcheck-lite work too.");
    tool_help_print_options(tool, TEXTS("--heap-", "--dump-interval", "--xtree-", "--leak-check=",
                                        "--show-leak-kinds", "--errors-for-leak-kinds"));
    puts("  " ALLOCATOR_OPTION
         "<function>           in the table of owners, charge its callers instead");
    puts("  " INLINE_MODE_OPTION
         "no                     in that table, name physical functions only");
    help_print_examples(stdout, "# Who holds the peak, and who allocates most often\n"
                                "grindkit heap --heap-out-file=heap.out ./program\n"
                                "grindkit annotate --sort=allocations heap.out");
}

static const char *option_value(char **arguments, const char *const *spellings)
{
    for (int i = launch_count_options(arguments); i-- > 0;)
        for (const char *const *spelling = spellings; *spelling; spelling++)
            if (text_after(arguments[i], *spelling))
                return text_after(arguments[i], *spelling);
    for (; *spellings; spellings++)
        if (default_option(*spellings))
            return default_option(*spellings);
    return NULL;
}

// Takes our own options out of ARGUMENTS.
static TextList tool_arguments(char **arguments, const char *out_file, OwnerRules *rules)
{
    int option_count = launch_count_options(arguments);
    TextList line = {0};

    ARRAY_PUSH(line, "--check-accesses=no");
    ARRAY_PUSH(line, word_format(OUT_FILE_OPTION "%s", out_file));
    for (int i = 0; arguments[i]; i++) {
        if (i < option_count && text_after(arguments[i], ALLOCATOR_OPTION))
            ARRAY_PUSH(rules->allocators, text_after(arguments[i], ALLOCATOR_OPTION));
        else if (i < option_count && text_after(arguments[i], INLINE_MODE_OPTION))
            inlined.mode =
                inline_mode_of(text_after(arguments[i], INLINE_MODE_OPTION), INLINE_OWN, true);
        else
            ARRAY_PUSH(line, arguments[i]);
    }
    ARRAY_PUSH(line, NULL);
    return line;
}

static void print_owners(const char *path, const OwnerRules *rules)
{
    Profile profile =
        profile_read_inlined(path, WITH_PACKED_LINES | WITHOUT_CALL_SITES, rules, inlined);
    ColumnList columns = heap_columns(&profile, HEAP_EVENTS(HEAP_PEAK, HEAP_ALLOCATIONS));
    Table table = heap_main_owners(&profile, &columns, 1, MOST_OWNERS);
    Page page = {&table, &columns, "owner of the peak", .names = NAMES_SHORT,
                 .style = style_of(&(StyleSettings){0})};

    putchar('\n');
    page_write_remarks(stdout, &page.style, page_introduction(&profile));
    putchar('\n');
    if (table.rows.count) {
        text_table_write(stdout, &page);
        putchar('\n');
    }
    if (table.hidden_rows)
        printf("%s not shown\n", word_counted(table.hidden_rows, "smaller owner"));
    page_write_remark(
        stdout, &page.style,
        word_format("Heap profile: %s (for grindkit annotate, flame or report)", path));
    table_free(&table);
    ARRAY_FREE(columns);
    profile_free(&profile);
}

// In a process of its own, so that no failure here can change the program's exit status.
static void print_owners_apart(const char *path, const OwnerRules *rules, int log,
                               const char *log_file)
{
    pid_t pid = fork();

    if (pid > 0)
        spawn_wait(pid);
    if (pid)
        return;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    log = log_file ? open(log_file, O_WRONLY | O_APPEND) : log;
    if (log >= 0 && dup2(log, STDOUT_FILENO) >= 0)
        print_owners(path, rules);
    exit(STATUS_SUCCESS);
}

// A run that never began leaves an older file as it was. A device or a pipe cannot be read again.
static bool was_written(const char *path, const struct stat *before)
{
    struct stat now;

    return !text_after(path, "/dev/") && stat(path, &now) == 0 && S_ISREG(now.st_mode) &&
           now.st_size &&
           (now.st_ino != before->st_ino || now.st_ctim.tv_sec != before->st_ctim.tv_sec ||
            now.st_ctim.tv_nsec != before->st_ctim.tv_nsec);
}

static void take_if_newer(const char **newest, const char *path)
{
    struct stat old, new;

    if (stat(*newest, &old) == 0 && stat(path, &new) == 0 &&
        (new.st_mtim.tv_sec != old.st_mtim.tv_sec ? new.st_mtim.tv_sec > old.st_mtim.tv_sec
                                                  : new.st_mtim.tv_nsec > old.st_mtim.tv_nsec))
        *newest = path;
}

// After a traced exec, as by a script that only starts the program, the process has further files.
// docs/profiling.md has their names.
static const char *last_result(const char *pattern, pid_t pid)
{
    const char *first = launch_expand(pattern, pid), *newest = first;
    const char *later =
        first == launch_expand(pattern, 0) ? word_format("%s.%d", first, pid) : first;

    take_if_newer(&newest, later);
    for (unsigned number = 1; access(word_format("%s.%u", later, number), F_OK) == 0; number++)
        take_if_newer(&newest, word_format("%s.%u", later, number));
    return newest;
}

int command_heap(char **arguments)
{
    const Tool *tool = tool_named("memcheck-lite");

    if (launch_has_option(arguments, TEXTS("--help", "-h"))) {
        print_help(tool);
        return STATUS_SUCCESS;
    }
    command_check_run("heap", tool, arguments);

    const char *given =
        option_value(arguments, TEXTS(OUT_FILE_OPTION, "--memcheck-lite-out-file="));
    const char *out_file = given ? given : USUAL_OUT_FILE;
    OwnerRules rules = {0};
    TextList line = tool_arguments(arguments, out_file, &rules);
    if (option_value(arguments, TEXTS("-q", "--quiet")))
        launch_plugin(tool, false, (char *const *)line.items);

    const char *log_file = option_value(arguments, TEXTS("--log-file="));
    const char *log_fd = option_value(arguments, TEXTS("--log-fd="));
    int log = log_fd ? (int)strtol(log_fd, NULL, 10) : STDERR_FILENO;
    // The file's name may hold the child's number, so the child looks at it.
    struct stat *before =
        mmap(NULL, sizeof *before, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (before == MAP_FAILED)
        fail_for_lack_of_memory();

    pid_t child = stand_in_fork();
    if (!child) {
        stat(launch_expand(out_file, getpid()), before);
        launch_plugin(tool, false, (char *const *)line.items);
    }
    stand_in_await(child, log);
    int status = spawn_wait(child);
    if (was_written(launch_expand(out_file, child), before))
        print_owners_apart(last_result(out_file, child), &rules, log,
                           log_file ? launch_expand(log_file, child) : NULL);
    stand_in_end(status);
}
