#include "cli/gate/run/observe.h"

#include <errno.h>
#include <fnmatch.h>
#include <gnu/libc-version.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/default_options.h"
#include "cli/files.h"
#include "cli/findings/words.h"
#include "cli/gate/run/harvest.h"
#include "cli/gate/run/plan.h"
#include "cli/plugin_folder.h"
#include "cli/process/executable.h"
#include "cli/process/workspace.h"
#include "cli/processor.h"
#include "cli/status.h"

#define SUPPRESSIONS_OPTION "--suppressions="

typedef struct {
    const char *tool;
    unsigned measures;
    const char *options[4];
} Pass;

static const Pass passes[] = {
    {"memcheck-lite", MEASURE_MEMORY, {"--brief-result=yes", "--error-limit=no"}},
    {"cachesim", MEASURE_INSTRUCTIONS | MEASURE_CACHE, {"--branch-sim=no"}},
    {"callcount", MEASURE_CALLS, {NULL}},
};

static const char *portable_argument(const char *argument, const char *folder)
{
    const char *equals = strstr(argument, "=/");
    const char *path = equals ? equals + 1 : argument;
    const char *relative = files_below(path, folder);

    if (text_equals(path, folder))
        relative = ".";
    else if (text_after(path, "./"))
        relative = path + 2;
    else if (!relative && *path == '/' && !strchr(path, ' '))
        relative = files_base_name(path);
    return relative ? word_format("%.*s%s", (int)(path - argument), argument, relative) : argument;
}

// The number of jobs follows the machine. It changes nothing that is measured.
static size_t count_job_arguments(char *const *arguments)
{
    bool takes_next = text_equals(*arguments, "-j") || text_equals(*arguments, "--parallel");

    if (takes_next)
        return 1 + (arguments[1] && fnmatch("[0-9]*", arguments[1], 0) == 0);
    return fnmatch("-j[0-9]*", *arguments, 0) == 0 || text_after(*arguments, "--jobs=");
}

const char *observe_describe(char *const *command)
{
    const char *folder = word_adopt(files_current_folder());
    const char *path = portable_argument(*command, folder), *name = executable_name(path);
    const char *line = word_format("%.*s%s", (int)(files_base_name(path) - path), path, name);
    bool takes_jobs = strstr(" make gmake ctest ninja cargo cmake ", word_format(" %s ", name));

    for (command++; *command;) {
        size_t skipped = takes_jobs ? count_job_arguments(command) : 0;
        if (!skipped)
            line = word_format("%s %s", line, portable_argument(*command++, folder));
        command += skipped;
    }
    return word_printable(line);
}

// The C library picks its routines by what Valgrind tells it of the processor.
static const char *platform(const Settings *settings)
{
    const char *text = word_format("%s, glibc %s", processor_description(), gnu_get_libc_version());

    ARRAY_FOR_EACH (option, settings->tool_options)
        if (text_after(*option, "--cachesim:") || text_after(*option, "--callcount:"))
            text = word_format("%s, %s", text, word_printable(*option));
    return text;
}

static void add_suppressions(TextList *options, const char *path)
{
    size_t size;
    char *text = files_read(path, &size);

    if (!text)
        fail("cannot read the suppression file %s: %s", path, strerror(errno));
    host_free(text);
    ARRAY_PUSH(*options, word_format(SUPPRESSIONS_OPTION "%s", word_adopt(files_absolute(path))));
}

// Of Valgrind's default options only suppressions apply: others could switch the checks off.
static TextList options_for(const Pass *pass, const Settings *settings)
{
    TextList options = {0};

    ARRAY_PUSH(options, "--fullpath-after=");
    ARRAY_PUSH(options, "--num-callers=24");
    for (const char *const *option = pass->options; *option; option++)
        ARRAY_PUSH(options, *option);
    if (pass->measures & MEASURE_CACHE && !(settings->measures & MEASURE_CACHE))
        ARRAY_PUSH(options, "--cache-sim=no");
    if (pass->measures == MEASURE_MEMORY) {
        OptionValues defaults = default_option_values(SUPPRESSIONS_OPTION);
        ARRAY_FOR_EACH (path, defaults)
            add_suppressions(&options, word_adopt(*path));
        ARRAY_FREE(defaults);
        ARRAY_FOR_EACH (path, settings->suppressions)
            add_suppressions(&options, *path);
    }
    if (pass->measures != MEASURE_MEMORY) // Nothing else shows that a process sent itself SIGKILL.
        ARRAY_PUSH(options, "--trace-signals=yes");
    ARRAY_FOR_EACH (option, settings->tool_options)
        ARRAY_PUSH(options, *option);
    // Last, so that no tool option undoes it.
    if (pass->measures == MEASURE_MEMORY && settings->undef_value_errors == CHOICE_YES) {
        ARRAY_PUSH(options, "--undef-value-errors=yes");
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
        fail("cannot run %s: %s (build and install Grindkit again)", launcher, strerror(errno));
    ARRAY_PUSH(line, launcher);
    ARRAY_PUSH(line, word_format(LOG_OPTION "%s/" GATE_ID LOG_SUFFIX, folder));
    ARRAY_PUSH(line, *program == '-' ? word_format("./%s", program) : program);
    while (*command++)
        ARRAY_PUSH(line, *command);
    return line;
}

static const char *count_followed(const Job *job)
{
    TextList notes = workspace_list(job->folder, NOTE_SUFFIX);
    const char *text = word_format(", %s followed", word_counted(notes.count, "program"));

    ARRAY_FREE(notes);
    return text;
}

static void run_pass(Observation *observation, const Settings *settings, const Pass *pass,
                     char *const *command, Job job)
{
    unsigned measures = pass->measures & settings->measures;
    Plan plan = {
        .plugin_folder = word_adopt(plugin_folder()),
        .tool = pass->tool,
        .top_folder = word_adopt(files_current_folder()),
        .counts_work = measures != MEASURE_MEMORY,
        .simulates_caches = measures & MEASURE_CACHE,
        .tool_options = options_for(pass, settings),
        .programs = settings->programs,
        .excluded = settings->excluded,
    };
    TextList line = launcher_line(&plan, job.folder, command);

    if (mkdir(job.folder, 0700) != 0)
        fail("cannot create %s: %s", job.folder, strerror(errno));
    plan_write(&plan, job.folder);
    job.arguments = line.items;
    job.label = word_format("gate: measuring %s", measure_name(measures & -measures));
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
    observation->command = observe_describe(command);
    observation->platform = settings->measures == MEASURE_MEMORY ? NULL : platform(settings);
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        pass_count += (passes[i].measures & settings->measures) != 0;
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        Job job = {.folder = word_format("%s/%s", workspace, passes[i].tool),
                   .streams.spool = pass_count > 1 ? word_format("%s/input", workspace) : NULL,
                   .timeout_seconds = timeout_seconds};
        bool found_nothing = observation->doubts.count && !observation->programs.count;
        if (passes[i].measures & settings->measures && !found_nothing)
            run_pass(observation, settings, &passes[i], command, job);
    }
    workspace_close();
}
