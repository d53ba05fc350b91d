// grindkit stat [options] -- COMMAND, or -p PID
#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/architecture.h"
#include "cli/commands/commands.h"
#include "cli/counters/attached.h"
#include "cli/counters/identify.h"
#include "cli/counters/native.h"
#include "cli/counters/saved/reader.h"
#include "cli/counters/stat_table.h"
#include "cli/process/executable.h"
#include "cli/process/launch.h"
#include "cli/process/workspace.h"
#include "cli/support/options.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

#define GEOMETRY "SIZE,WAYS,LINE"

static struct {
    const char *repeat, *perf_file, *pmu, *cpu, *i1, *d1, *ll, *refused_memory, *pid, *duration;
    StyleSettings style;
} settings;

static const Usage usage = {
    "stat",
    "[--] COMMAND [ARGUMENTS]",
    "Runs COMMAND twice, natively with hardware counters and then under cachesim, and prints the\n"
    "counts side by side. Both runs get the same standard input; only the first shows its output.\n"
    "With -p it counts a running process instead, and simulates nothing.",
    (const Option[]){
        {"--repeat", "N", &settings.repeat,
         "run natively N times, for the mean and its spread [1]"},
        {"-r", "N", &settings.repeat, "the same"},
        {"--pid", "PID", &settings.pid, "count this running process, in place of a command"},
        {"-p", "PID", &settings.pid, "the same"},
        {"--duration", "SECONDS", &settings.duration,
         "for how long [until it ends, or you press Ctrl-C]"},
        {"--perf-stat", "FILE", &settings.perf_file,
         "saved output of perf stat, in place of the native run"},
        {"--pmu", "NAME", &settings.pmu,
         "perf's processor: host, intel, skylake, alderlake, atom, zen, before-zen, hygon, arm64"},
        {"--cpu", "NAME", &settings.cpu, "whose caches to simulate, as for cachesim [host]"},
        {"--I1", GEOMETRY, &settings.i1, "another instruction cache"},
        {"--D1", GEOMETRY, &settings.d1, "another data cache"},
        {"--LL", GEOMETRY, &settings.ll, "another last-level cache"},
        {"--refused-memory", "fail|warn", &settings.refused_memory,
         "if Valgrind denies the command memory, yet it exits with 0 [fail]"},
        STYLE_OPTIONS(&settings.style),
        {0},
    },
    .runs_command = true,
    .examples = "# The mean of five native runs, beside the simulation\n"
                "grindkit stat --repeat=5 -- ./program\n"
                "# Ten seconds of the running process 4242\n"
                "grindkit stat -p 4242 --duration=10",
};

static void check_command(const char *name)
{
    const char *path = executable_find(name);

    if (!path)
        fail("cannot run %s: %s", name, strerror(errno));
    if (access(path, R_OK) != 0)
        fail("cannot read %s, as Valgrind must: %s", path, strerror(errno));
    Executable program = executable_at(path);
    launch_refuse_unloadable(launch_plugin_path(tool_named("cachesim")), &program);
    if (!program.is_supported)
        fail("cannot simulate %s: it is neither an " ARCHITECTURE_NAME
             " program nor a script for one",
             name);
}

// A bad option shows now, not after the command has run once.
static void choose_options(Simulation *simulation, const char *workspace)
{
    const char *const caches[][2] = {{"--cpu", settings.cpu},
                                     {"--I1", settings.i1},
                                     {"--D1", settings.d1},
                                     {"--LL", settings.ll}};
    TextList *options = &simulation->options;

    for (size_t i = 0; i < COUNT_OF(caches); i++)
        if (caches[i][1])
            ARRAY_PUSH(*options, word_format("%s=%s", caches[i][0], caches[i][1]));
    bool names_caches = options->count;
    if (settings.refused_memory)
        ARRAY_PUSH(*options, word_format("--refused-memory=%s", settings.refused_memory));

    const char *complaint = options->count ? simulation_try(workspace, options) : NULL;
    if (complaint)
        fail("cachesim does not start: %s", complaint);
    if (settings.perf_file && !names_caches)
        texts_add(&simulation->measurement.notes,
                  "The simulated caches are this machine's. If perf ran on another, name "
                  "its caches with --cpu, or --I1, --D1 and --LL.");
    simulation->follows_host = !settings.cpu && !(settings.i1 && settings.d1 && settings.ll);
}

// The file may come from any machine, so this one's model is never assumed.
static Measurement read_saved(PmuModel *model)
{
    PmuModel named = settings.pmu   ? identify_by_name(settings.pmu)
                     : settings.cpu ? identify_by_cpu(settings.cpu)
                                    : PMU_UNKNOWN;
    Measurement hardware = saved_read(settings.perf_file, model);

    if (*model == PMU_UNKNOWN)
        *model = named;
    else if (settings.pmu && *model != named)
        texts_add(&hardware.notes, word_format("The names in the file show its processor (%s), so "
                                               "--pmu=%s does not apply.",
                                               pmu_model_title(*model), settings.pmu));
    return hardware;
}

static void run_command(char **command, const Style *style, uint64_t runs, Measurement *hardware,
                        Simulation *simulation)
{
    const char *workspace = workspace_open();
    Job job = {.arguments = (const char *const *)command,
               .streams = {.spool = runs ? word_format("%s/input", workspace) : NULL,
                           .repeats_terminal = true,
                           .output = style->format == OUTPUT_TEXT ? OUTPUT_PIPED
                                                                  : OUTPUT_PIPED_TO_ERRORS}};

    choose_options(simulation, workspace);
    if (runs) {
        *hardware = native_measure(job, runs);
        job.streams.output = OUTPUT_DROPPED;
        job.streams.error_file = "/dev/null";
        job.label = "stat: simulating the command";
    }
    simulation_run(simulation, workspace, job);
    workspace_close();
}

static void count_process(const Style *style, bool has_command)
{
    pid_t pid = running_parse_pid(settings.pid, "stat");
    double seconds = options_seconds("--duration", settings.duration, INFINITY);
    Simulation simulation = {.pmu_model = identify_host()};

    if (has_command)
        fail("give either -p or a command; --duration=SECONDS says for how long to count");
    if (settings.repeat || settings.perf_file || settings.pmu || settings.cpu || settings.i1 ||
        settings.d1 || settings.ll || settings.refused_memory)
        fail("a running process is counted once, here, and not simulated: -p goes with none of -r, "
             "--perf-stat, --pmu, --cpu, --I1, --D1, --LL and --refused-memory");
    running_require(pid);

    TextList command = running_command(pid);
    Measurement hardware = attached_measure(pid, seconds);
    ARRAY_PUSH(command, NULL);
    measurement_mark_unavailable(&simulation.measurement, "a running process is not simulated");
    stat_table_write(
        stdout, style,
        &(StatResult){(char *const *)command.items, NULL, &hardware, &simulation, .pid = pid});
    ARRAY_FREE(hardware.notes);
    ARRAY_FREE(command);
}

int command_stat(char **arguments)
{
    bool has_command = options_parse(&usage, arguments) > 0;
    Style style = style_of(&settings.style);
    uint64_t runs = options_number("-r", settings.repeat, 1);
    Measurement hardware = {0};
    Simulation simulation = {.is_complete = true};

    if (settings.pid) {
        count_process(&style, has_command);
        return STATUS_SUCCESS;
    }
    if (settings.duration)
        fail("--duration is for a running process: add -p PID");
    if (!has_command && !settings.perf_file)
        fail("no command to run (usage: grindkit stat [options] -- COMMAND [ARGUMENTS])");
    if (settings.repeat && settings.perf_file)
        fail("-r repeats the native run, and with --perf-stat there is none: give -r to perf stat");
    if (settings.pmu && !settings.perf_file)
        fail("--pmu names the processor of a --perf-stat file; a native run counts on this one");
    if (has_command)
        check_command(arguments[0]);
    if (settings.perf_file)
        hardware = read_saved(&simulation.pmu_model);
    else
        simulation.pmu_model = identify_host();
    if (has_command)
        run_command(arguments, &style, settings.perf_file ? 0 : runs, &hardware, &simulation);
    else
        measurement_mark_unavailable(&simulation.measurement, "no command was given");

    if (has_command && style.format == OUTPUT_TEXT)
        fputc('\n', stdout); // The command's output may end within a line.
    stat_table_write(
        stdout, &style,
        &(StatResult){arguments, settings.perf_file, &hardware, &simulation, .pid = 0});
    ARRAY_FREE(hardware.notes);
    ARRAY_FREE(simulation.measurement.notes);
    ARRAY_FREE(simulation.options);
    ARRAY_FREE(simulation.caches);
    if (!simulation.is_complete) {
        status_after_output(STATUS_BAD_INPUT);
        fail("the simulation failed: %s",
             simulation.measurement.readings[COUNTER_INSTRUCTIONS].unavailable);
    }
    return STATUS_SUCCESS;
}
