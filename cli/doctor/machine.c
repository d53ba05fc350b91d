// Checks what this machine and its settings let the tools measure.
#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/obstacles.h"
#include "base/text.h"
#include "cli/counters/events.h"
#include "cli/counters/simulation.h"
#include "cli/doctor/inspection.h"
#include "cli/process/default_options.h"
#include "cli/process/executable.h"
#include "cli/process/plugin_folder.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

#define ELSEWHERE "stat still simulates, and its --perf-stat takes counts from another machine."

// Reads the counters from FIRST to before END, after a real program has run.
static void report_counters(Checkup *checkup, const char *name, const Events *events, Counter first,
                            Counter end)
{
    const char *working = NULL, *missing = NULL, *reason = NULL;
    bool is_hardware = counter_is_hardware(first);

    for (Counter counter = first; counter < end; counter++) {
        // The run is too short for all to have a turn, but the first two always have one.
        const char *refusal = counter <= COUNTER_CYCLES || !is_hardware
                                  ? events_read(events, counter).unavailable
                                  : events->refusals[counter];
        const char **list = refusal ? &missing : &working;
        *list = word_append(*list, ", ", counter_traits[counter].names[0]);
        reason = reason ? reason : refusal;
    }
    if (!missing)
        checkup_add(checkup, name, VERDICT_OK, working, NULL);
    else if (missing == counter_traits[COUNTER_CONTEXT_SWITCHES].names[0]) // As for most users.
        checkup_add(checkup, name, VERDICT_OK,
                    word_format("%s; %s from getrusage", working, missing), NULL);
    else
        checkup_add(checkup, name, VERDICT_WARNING,
                    working ? word_format("%s; but not %s: %s", working, missing, reason)
                            : word_format("none: %s", reason),
                    !is_hardware ? "stat takes what is missing from getrusage."
                    : working    ? NULL
                                 : ELSEWHERE);
}

static void check_counters(Checkup *checkup)
{
    Events events = events_open();

    checkup_run(checkup, NULL, (const char *[]){"/proc/self/exe", "--version", NULL});
    report_counters(checkup, "hardware counters", &events, 0, COUNTER_TASK_CLOCK);
    report_counters(checkup, "software counters", &events, COUNTER_TASK_CLOCK, COUNTER_COUNT);

    long level;
    bool is_allowed = !events.refusals[COUNTER_TASK_CLOCK];
    if (events_paranoia(&level))
        checkup_add(
            checkup, "counter permission", is_allowed ? VERDICT_OK : VERDICT_WARNING,
            word_format("kernel.perf_event_paranoid is %ld, and you may %scount your own programs",
                        level, is_allowed ? "" : "not "),
            is_allowed ? NULL : events.refusals[COUNTER_TASK_CLOCK]);
    events_close(&events);
}

static void check_caches(Checkup *checkup)
{
    const char *complaint = simulation_try_host(checkup->workspace);

    if (complaint)
        checkup_add(checkup, "host caches", VERDICT_WARNING, complaint,
                    "stat simulates generic ones. Choose others with --cpu.");
    else
        checkup_add(checkup, "host caches", VERDICT_OK, "Linux describes them, so --cpu=host works",
                    NULL);
}

// vgdb uses ptrace to wake a program that waits in the kernel. Valgrind allows it under scope 1.
static void check_ptrace(Checkup *checkup)
{
    long scope = 0;

    files_read_number("/proc/sys/kernel/yama/ptrace_scope", &scope);
    if (scope < 2 || (scope == 2 && geteuid() == 0))
        checkup_add(checkup, "ptrace permission", VERDICT_OK,
                    "Yama does not keep vgdb from a program that waits", NULL);
    else
        checkup_add(
            checkup, "ptrace permission", VERDICT_WARNING,
            word_format(
                "kernel.yama.ptrace_scope is %ld, so vgdb cannot reach a program that waits",
                scope),
            scope == 2 ? "sudo sysctl kernel.yama.ptrace_scope=1"
                       : "Set it to 1 in /etc/sysctl.conf, and restart the machine.");
}

static void check_address_space(Checkup *checkup)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        checkup_add(checkup, "address space", VERDICT_WARNING,
                    word_format("ulimit -v allows %s MB, and Valgrind's own memory counts too",
                                text_grouped(limit.rlim_cur >> 20).text),
                    ADDRESS_LIMIT_REMEDY);
    else
        checkup_add(checkup, "address space", VERDICT_OK, "ulimit -v sets no limit", NULL);
}

static void check_current_folder(Checkup *checkup)
{
    if (access(".", W_OK | X_OK) == 0)
        checkup_add(checkup, "current folder", VERDICT_OK, "profiles can be written here", NULL);
    else
        checkup_add(checkup, "current folder", VERDICT_WARNING,
                    word_format("profiles cannot be written here: %s", strerror(errno)),
                    "Change folder, or give --cachesim-out-file or --callcount-out-file.");
}

static void check_libc(Checkup *checkup)
{
    Libraries libraries = inspect_libraries(checkup, plugin_folder_program(KNOWN_WORK));
    const char *found = NULL, *bare = NULL, *problem = libraries.problem;

    ARRAY_FOR_EACH (path, libraries.paths) {
        const char *name = files_base_name(*path);
        if (!text_after(name, "libc.so") && !text_after(name, "ld-linux"))
            continue;
        Inspection library = inspect_file(checkup, *path, false);
        const char **list = library.has_symbols ? &found : &bare;
        *list = word_append(*list, ", ", name);
        problem = problem ? problem : library.problem;
    }
    ARRAY_FREE(libraries.paths);
    if (problem || (!found && !bare))
        checkup_add(checkup, "libc debug symbols", VERDICT_WARNING,
                    word_format("not checked: %s", problem ? problem : "there is no glibc"), NULL);
    else if (bare)
        checkup_add(checkup, "libc debug symbols", VERDICT_WARNING,
                    word_format("missing for %s, whose inner functions show as ??? and cannot be "
                                "replaced or suppressed by name",
                                bare),
                    "Install libc6-dbg (Debian, Ubuntu) or glibc-debuginfo (Fedora).");
    else
        checkup_add(checkup, "libc debug symbols", VERDICT_OK, word_format("found for %s", found),
                    NULL);
}

static void check_perf(Checkup *checkup)
{
    const char *perf = executable_find("perf");

    if (perf)
        checkup_add(checkup, "perf", VERDICT_OK, perf, NULL);
    else
        checkup_add(checkup, "perf", VERDICT_WARNING,
                    "not on PATH; only reading perf.data needs it",
                    "Install linux-perf (Debian), linux-tools-generic (Ubuntu) or perf (Fedora).");
}

// Default options explain many a surprise, and the self-tests leave most of them out.
static void list_default_options(Checkup *checkup)
{
    TextList values = default_option_values("-");
    const char *list = NULL;

    ARRAY_FOR_EACH (value, values)
        list = word_format("%s -%s", list ? list : "from VALGRIND_OPTS and .valgrindrc:", *value);
    ARRAY_FREE(values);
    if (list)
        checkup_add(checkup, "default options", VERDICT_OK, list, NULL);
}

void check_machine(Checkup *checkup, bool can_simulate)
{
    list_default_options(checkup);
    if (can_simulate)
        check_caches(checkup);
    check_counters(checkup);
    check_ptrace(checkup);
    check_address_space(checkup);
    check_current_folder(checkup);
    check_libc(checkup);
    check_perf(checkup);
}
