#include "cli/gate/run/observe.h"

#include <errno.h>
#include <gnu/libc-version.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/gate/run/command_line.h"
#include "cli/gate/run/harvest.h"
#include "cli/gate/run/plan.h"
#include "cli/gate/run/runtime_leaks.h"
#include "cli/process/default_options.h"
#include "cli/process/executable.h"
#include "cli/process/plugin_folder.h"
#include "cli/process/processor.h"
#include "cli/process/workspace.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

#define SUPPRESSIONS_OPTION "--suppressions="

typedef struct {
    const char *tool;
    unsigned measures;
    bool is_for_regions; // Then it takes the place of the other passes that count work.
    const char *options[4];
} Pass;

static const Pass passes[] = {
    {"memcheck-lite",
     MEASURE_MEMORY,
     false,
     {"--brief-result=yes", "--error-limit=no", "--leak-check=summary"}},
    {"cachesim", MEASURE_INSTRUCTIONS | MEASURE_CACHE, false, {"--branch-sim=no"}},
    {"callcount", MEASURE_CALLS, false, {NULL}},
    {"callcount", MEASURES_OF_WORK, true, {"--max-paths=4000000"}},
};

static bool is_needed(const Pass *pass, const Settings *settings)
{
    return pass->measures & settings->measures &&
           (pass->measures == MEASURE_MEMORY ||
            pass->is_for_regions == (settings->regions.count > 0));
}

// The C library picks its routines by what Valgrind tells it of the processor.
static const char *platform(const Settings *settings)
{
    const char *text = word_format("%s, glibc %s", processor_description(), gnu_get_libc_version());

    ARRAY_FOR_EACH (option, settings->tool_options)
        if (text_after(*option, "--cachesim:") || text_after(*option, "--callcount:"))
            text = word_format("%s, %s", text, word_printable(*option));
    ARRAY_FOR_EACH (region, settings->regions)
        text = word_format("%s, --region=%s", text, *region);
    return regions_mark_platform(text, settings->measures);
}

static void add_suppressions(TextList *options, const char *path)
{
    char *text = files_read(path, NULL);

    if (!text)
        fail("cannot read the suppression file %s: %s", path, strerror(errno));
    host_free(text);
    ARRAY_PUSH(*options, word_format(SUPPRESSIONS_OPTION "%s", files_absolute(path)));
}

// Regions are read from callcount's paths, so it also does cachesim's part, with those options.
static void add_regions(TextList *options, const Settings *settings)
{
    ARRAY_FOR_EACH (option, *options)
        if (text_after(*option, "--cachesim:"))
            *option = word_format("--callcount:%s", text_after(*option, "--cachesim:"));
    if (settings->measures & MEASURE_CACHE)
        ARRAY_PUSH(*options, "--cache-sim=yes");
    texts_push(options, TEXTS("--separate-threads=yes", "--combine-dumps=no"));
    ARRAY_FOR_EACH (region, settings->regions)
        ARRAY_PUSH(*options, word_format(REGION_OPTION "%s", *region));
}

// Of Valgrind's default options only suppressions apply: others could switch the checks off.
static TextList options_for(const Pass *pass, const Settings *settings)
{
    TextList options = {0};

    texts_push(&options, TEXTS("--fullpath-after=", "--num-callers=24"));
    texts_push(&options, pass->options);
    if (pass->measures & MEASURE_CACHE && !(settings->measures & MEASURE_CACHE))
        ARRAY_PUSH(options, "--cache-sim=no");
    if (pass->measures == MEASURE_MEMORY) {
        TextList defaults = default_option_values(SUPPRESSIONS_OPTION);
        ARRAY_FOR_EACH (path, defaults)
            add_suppressions(&options, *path);
        ARRAY_FREE(defaults);
        ARRAY_FOR_EACH (path, settings->suppressions)
            add_suppressions(&options, *path);
    }
    if (pass->measures != MEASURE_MEMORY) // Nothing else shows that a process sent itself SIGKILL.
        ARRAY_PUSH(options, "--trace-signals=yes");
    if (pass->measures != MEASURE_MEMORY) // Baselines hold the figures of physical functions.
        ARRAY_PUSH(options, "--inline=no");
    ARRAY_APPEND(options, settings->tool_options);
    // Last, so that no tool option undoes them.
    if (pass->is_for_regions)
        add_regions(&options, settings);
    if (pass->measures == MEASURE_MEMORY) {
        ARRAY_PUSH(options, settings->measures & MEASURE_ACCESSES ? "--check-accesses=yes"
                                                                  : "--check-accesses=no");
        ARRAY_PUSH(options, settings->undef_value_errors == CHOICE_YES ? "--undef-value-errors=yes"
                                                                       : "--undef-value-errors=no");
        ARRAY_PUSH(options, settings->track_origins == CHOICE_YES ? "--track-origins=yes"
                                                                  : "--track-origins=no");
    }
    return options;
}

static TextList launcher_line(const Plan *plan, const char *folder, char *const *command)
{
    const char *launcher = word_format("%s/" LAUNCHER_NAME, plan->plugin_folder);
    const char *program = executable_find(*command);
    TextList line = {0};

    if (!program)
        fail("cannot run %s: %s", *command, strerror(errno));
    if (access(launcher, X_OK) != 0)
        fail("cannot run %s: %s (%s)", launcher, strerror(errno),
             plugin_folder_repair(REINSTALLATION));
    ARRAY_PUSH(line, launcher);
    ARRAY_PUSH(line, word_format(LOG_OPTION "%s/" GATE_ID LOG_SUFFIX, folder));
    ARRAY_PUSH(line, *program == '-' ? word_format("./%s", program) : program);
    while (*command++)
        ARRAY_PUSH(line, *command);
    return line;
}

static const char *count_followed(const Job *job)
{
    TextList notes = files_list(job->folder, "*" NOTE_SUFFIX);
    const char *text = word_format(", %s followed", word_counted(notes.count, "program"));

    ARRAY_FREE(notes);
    return text;
}

static void run_pass(Observation *observation, const Settings *settings, const Pass *pass,
                     char *const *command, Job job)
{
    unsigned measures = pass->measures & settings->measures;
    Plan plan = {
        .plugin_folder = plugin_folder(),
        .tool = pass->tool,
        .top_folder = files_current_folder(),
        .counts_work = measures & MEASURES_OF_WORK,
        .simulates_caches = measures & MEASURE_CACHE,
        .judges_direct_starts_only = settings->judges_direct_starts_only,
        .avoids_ptrace = settings->avoids_ptrace,
        .tool_options = options_for(pass, settings),
        .programs = settings->programs,
        .excluded = settings->excluded,
    };
    TextList line = launcher_line(&plan, job.folder, command);

    if (measures & MEASURE_HEAP)
        runtime_leaks_load();
    files_create_folders(job.folder);
    plan_write(&plan, job.folder);
    job.arguments = line.items;
    job.label = word_format("gate: measuring %s", measure_name(measures));
    job.progress = count_followed;
    harvest_run(observation, &job, supervisor_run(&job), measures, !observation->programs.count);
    ARRAY_FREE(plan.tool_options);
    ARRAY_FREE(line);
}

void observe(Observation *observation, const Settings *settings, char *const *command,
             uint64_t timeout_seconds)
{
    const char *workspace = workspace_open();
    size_t pass_count = 0;

    observation->measures = settings->measures;
    observation->checks_definedness = settings->undef_value_errors == CHOICE_YES;
    observation->command = command_line_describe(texts_of(command));
    observation->platform = settings->measures & MEASURES_OF_WORK ? platform(settings) : NULL;
    ARRAY_FOR_EACH (region, settings->regions)
        programs_obtain(&observation->named_regions, *region);
    regions_expect(&observation->regions, &settings->tool_options, settings->measures);
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        pass_count += is_needed(&passes[i], settings);
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        Job job = {.folder = word_format("%s/%s", workspace, passes[i].tool),
                   .streams.spool = pass_count > 1 ? word_format("%s/input", workspace) : NULL,
                   .timeout_seconds = timeout_seconds};
        bool found_nothing = observation->doubts.count && !observation->programs.count;
        if (is_needed(&passes[i], settings) && !found_nothing)
            run_pass(observation, settings, &passes[i], command, job);
    }
    workspace_close();
    findings_sort(&observation->findings);
}
