#include "cli/counters/simulation.h"

#include <string.h>

#include "base/text.h"
#include "cli/counters/native.h"
#include "cli/memory/tool_log.h"
#include "cli/process/plugin_folder.h"
#include "cli/process/workspace.h"
#include "cli/read/reader.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

enum { LAST_LINES_SHOWN = 3 };

// Default options could send the profile elsewhere, or switch a simulation off.
static JobOutcome run_cachesim(Job job, const TextList *options, const char *profile,
                               const char *log)
{
    TextList line = {0};

    texts_push(&line, TEXTS("--command-line-only=yes", "--quiet", "--vgdb=no",
                            "--trace-children=yes", "--inline=no"));
    ARRAY_PUSH(line, word_format("--cachesim-out-file=%s", profile));
    if (log)
        ARRAY_PUSH(line, word_format("--log-file=%s", log));
    ARRAY_APPEND(line, *options);
    ARRAY_PUSH(line, "--");
    do
        ARRAY_PUSH(line, *job.arguments);
    while (*job.arguments++);
    job.tool = tool_named("cachesim");
    job.arguments = line.items;
    JobOutcome outcome = supervisor_run(&job);
    ARRAY_FREE(line);
    return outcome;
}

const char *simulation_try(const char *workspace, const TextList *options)
{
    const char *errors = word_format("%s/trial", workspace);
    const char *command[] = {plugin_folder_program(KNOWN_WORK), NULL};
    Job job = {.arguments = command, .streams = {.has_no_input = true, .error_file = errors}};
    JobOutcome outcome = run_cachesim(job, options, "/dev/null", NULL);

    if (!outcome.wait_status)
        return NULL;
    TextList log = tool_log_lines(errors);
    while (log.count && strstr(log.items[log.count - 1], "Use --help"))
        log.count--;
    const char *complaint = tool_log_end(&log, LAST_LINES_SHOWN);
    ARRAY_FREE(log);
    return complaint ? complaint : word_format("cachesim %s", supervisor_describe_ending(&outcome));
}

const char *simulation_try_host(const char *workspace)
{
    const char *option = "--cpu=host";

    return simulation_try(workspace, &(TextList){&option, 1, 1});
}

static long double total_of(const Profile *profile, const char *const *events)
{
    return profile_sum_events(profile->totals.self, profile_events_named(profile, events));
}

static void add_profile(Simulation *simulation, const char *path)
{
    Profile profile = profile_read(path, WITHOUT_LINES);

    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        simulation->measurement.readings[counter].value +=
            total_of(&profile, counter_traits[counter].simulated);
        simulation->like_figures[counter] +=
            total_of(&profile, pmu_model_meaning(simulation->pmu_model, counter)->simulated);
    }
    simulation->caches.count = 0;
    ARRAY_FOR_EACH (description, profile.descriptions)
        if (strstr((*description)->text, " cache: "))
            ARRAY_PUSH(simulation->caches, word((*description)->text));
    profile_free(&profile);
}

// Returns how many processes left no counts.
static size_t add_profiles(Simulation *simulation, const char *folder)
{
    TextList paths = files_list(folder, "profile*");
    size_t unfinished = 0;

    ARRAY_FOR_EACH (path, paths) {
        if (workspace_is_finished(*path))
            add_profile(simulation, *path);
        else
            unfinished++;
    }
    ARRAY_FREE(paths);
    return unfinished;
}

// What Valgrind said in all of the processes.
static ToolLog read_logs(const char *folder)
{
    TextList paths = files_list(folder, "*.log");
    ToolLog log = {0};

    ARRAY_FOR_EACH (path, paths)
        tool_log_add(&log, *path);
    ARRAY_FREE(paths);
    return log;
}

// NULL if the counts stand for the command.
static const char *find_failure(const Simulation *simulation, const ToolLog *log)
{
    bool has_counts = simulation->measurement.readings[COUNTER_INSTRUCTIONS].value > 0;

    if (log->dead_end.remedy)
        return word_format("%s. %s", log->dead_end.problem, log->dead_end.remedy);
    if (log->instruction.problem)
        return word_format("%s. %s", log->instruction.problem, log->instruction.remedy);
    if (log->failure)
        return word("Valgrind gave up on the command; grindkit cachesim shows its message");
    if (!has_counts)
        return word_format("under cachesim the command %s, and left no profile",
                           simulation->measurement.ending);
    return NULL;
}

static bool is_empty(const char *folder)
{
    TextList paths = files_list(folder, "*");
    bool has_none = !paths.count;

    ARRAY_FREE(paths);
    return has_none;
}

// If cachesim refuses the host's caches, it has opened no file and the command has not started.
static JobOutcome run_in(Simulation *simulation, const char *workspace, const char *folder, Job job)
{
    const char *profile = word_format("%s/profile.%%p", folder),
               *log = word_format("%s/%%p.log", folder);
    TextList *options = &simulation->options;

    if (simulation->follows_host)
        ARRAY_PUSH(*options, "--cpu=host");
    JobOutcome outcome = run_cachesim(job, options, profile, log);
    if (!is_empty(folder))
        return outcome;
    options->count -= simulation->follows_host;

    const char *complaint = simulation_try(workspace, options);
    if (complaint)
        fail("cachesim does not start: %s", complaint);
    if (!simulation->follows_host || !simulation_try_host(workspace))
        return outcome;
    texts_add(&simulation->measurement.notes,
              "Linux does not describe this machine's caches, so generic ones were "
              "simulated. Choose others with --cpu.");
    return run_cachesim(job, options, profile, log);
}

void simulation_run(Simulation *simulation, const char *workspace, Job job)
{
    Measurement *measurement = &simulation->measurement;
    const char *folder = word_format("%s/simulation", workspace);

    files_create_folders(folder);
    JobOutcome outcome = run_in(simulation, workspace, folder, job);
    measurement_add_outcome(measurement, &outcome, "simulated");

    size_t unfinished = add_profiles(simulation, folder);
    ToolLog log = read_logs(folder);
    const char *failure = find_failure(simulation, &log);
    if (log.setback)
        texts_add(&measurement->notes, log.setback);
    tool_log_free(&log);
    simulation->is_complete = !failure;
    if (failure)
        measurement_mark_unavailable(measurement, failure);
    else if (unfinished)
        texts_add(&measurement->notes,
                  word_format("The simulated counts lack the work of %s that was killed.",
                              word_counted(unfinished, "program")));
}
