// grindkit top [options] PID, or -a
#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/commands/commands.h"
#include "cli/compare/sum.h"
#include "cli/live/screen.h"
#include "cli/live/watch.h"
#include "cli/process/process_status.h"
#include "cli/support/files.h"
#include "cli/support/options.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"
#include "cli/support/whole_file.h"

// A prime frequency does not fall in step with a program's timers.
enum { USUAL_ROWS = 20, USUAL_FREQUENCY = 997 };

static struct {
    const char *once, *dump, *output, *interval, *rows, *show, *sort, *names, *inlined;
    const char *pid, *all, *frequency, *duration, *call_graph;
    StyleSettings style;
    OwnerRules owners;
} settings;

static const Usage usage = {
    "top",
    "PID",
    "Shows the hottest functions of a running program, until it ends or you press q. Under "
    "cachesim\n"
    "or callcount those are exact counts, and its own profile is not affected. Any other process\n"
    "is sampled, with its threads and the children that it starts; so is the machine, with -a.\n"
    "COLUMNS is a list with commas of events (Ir,D1mr), of calls, self and inclusive, or all.\n"
    "Under heap or memcheck-lite it shows who owns the live heap, and how much each has grown.",
    (const Option[]){
        {"--pid", "PID", &settings.pid, "the process, in place of the operand"},
        {"-p", "PID", &settings.pid, "the same"},
        {"--all", NULL, &settings.all, "sample the whole machine"},
        {"-a", NULL, &settings.all, "the same"},
        {"--once", NULL, &settings.once, "print one table of the counts so far"},
        {"--dump", NULL, &settings.dump, "save the profile so far, and let the program go on"},
        {"--output", "FILE", &settings.output, "where --dump writes [TOOL.snapshot.PID.N]"},
        {"-o", "FILE", &settings.output, "the same"},
        {"--interval", "SECONDS", &settings.interval, "the least time between two looks [1]"},
        {"--duration", "SECONDS", &settings.duration,
         "for how long to sample [for ever; one interval with --once or --dump]"},
        {"--frequency", "HZ", &settings.frequency, "samples in a second of a busy thread [997]"},
        {"--call-graph", NULL, &settings.call_graph, "sample the callers too, by frame pointers"},
        {"-g", NULL, &settings.call_graph, "the same"},
        {"--rows", "N|all", &settings.rows, "how many functions [20, or what fits the screen]"},
        {"--show", "COLUMNS", &settings.show,
         "what to print [Ir,D1mr,DLmr or calls,self,inclusive]"},
        {"--sort", "COLUMN", &settings.sort, "what makes a function hot [its own instructions]"},
        INLINE_OPTION(&settings.inlined, "own; no in CSV and JSON"),
        ALL_FRAMES_OPTION(&settings.owners),
        NAMES_OPTION(&settings.names),
        STYLE_OPTIONS(&settings.style),
        {0},
    },
    .list_options = (const ListOption[]){ALLOCATORS_OPTION(&settings.owners), {0}},
    .examples = "# Watch the process 4242, which runs under callcount\n"
                "grindkit top --sort=inclusive 4242\n"
                "# Save its profile so far\n"
                "grindkit top --dump -o snapshot.out 4242\n"
                "# Ten seconds of any process, for annotate, flame or report\n"
                "grindkit top -p 4242 -g --dump --duration=10 -o samples.out",
};

static void require_answer(const Target *target, TargetState state)
{
    if (state == TARGET_GONE && target->tool)
        fail("process %d ended before it could answer", target->pid);
    if (state == TARGET_GONE)
        fail("there is no process %d: it may have ended", target->pid);
    if (state == TARGET_STOPPED)
        fail("process %d is stopped, and cannot answer until it goes on (kill -CONT %d)",
             target->pid, target->pid);
    if (state == TARGET_UNREACHABLE)
        fail("process %d %s", target->pid, target->reason);
}

// Not TOOL.out.*, whose files add up to the run.
static const char *unused_name(const Target *target)
{
    const char *process = target->pid == EVERY_PROCESS ? "all" : word_format("%d", target->pid);
    struct stat status;

    for (unsigned number = 1;; number++) {
        const char *name = word_format(
            "%s.snapshot.%s.%u", target->tool ? target->tool->name : "samples", process, number);
        if (lstat(name, &status) != 0)
            return name;
    }
}

static void save(const Target *target, FileWriter *write, const void *content)
{
    const char *path = settings.output ? settings.output : unused_name(target);

    if (text_equals(path, "-")) {
        write(stdout, content);
        return;
    }
    if (target_holds_open(target, path))
        fail("%s: process %d has this file open; choose another name", path, target->pid);
    whole_file_write(path, write, content);
    printable_write_line(stdout, word_format("Profile: %s", path));
}

static void dump_snapshot(Target *target)
{
    Snapshot snapshot;

    require_answer(target, snapshot_take(target, &snapshot));
    char *text = files_read(snapshot.path, NULL);
    if (!text)
        fail("cannot read the snapshot: %s", strerror(errno));
    save(target, whole_file_put_text, text);
    host_free(text);
    snapshot_free(&snapshot);
}

static void dump_samples(const Target *target, Sampler *sampler)
{
    sampler_collect(sampler);

    Profile profile =
        sampler_profile(sampler, WITH_PACKED_LINES | WITH_CHAINS | WITH_INSTRUCTIONS | AS_WRITTEN);
    TextList notes = sampler_notes(sampler);
    Sum sum = {0};

    ARRAY_FOR_EACH (note, notes) {
        give_warning("%s", *note);
        profile_describe(&profile, *note);
    }
    if (!sampler->samples)
        fail("no sample was taken, as nothing ran: try a longer --duration");
    sum_add(&sum, &profile);
    save(target, sum_write, &sum);
    sum_free(&sum);
    ARRAY_FREE(notes);
    profile_free(&profile);
}

// What was sampled is nowhere else, so it stays in sight when the screen is given back.
static void keep_watching(Watch *watch, bool fills_screen)
{
    TargetState state = (fills_screen ? watch_on_screen : watch_in_turn)(watch);

    if (fills_screen && watch->activity.sampler && (state == TARGET_GONE || settings.duration)) {
        watch->ranking.most_rows = options_number_or_all("--rows", settings.rows, USUAL_ROWS);
        watch->ranking.is_by_total = true;
        watch->activity.recent = NULL;
        ranking_write(stdout, &watch->ranking, &watch->target, &watch->activity);
    }
    if (state == TARGET_UNREACHABLE)
        require_answer(&watch->target, state);
    if (state == TARGET_GONE)
        printf("Process %d has ended.\n", watch->target.pid);
}

static void show(Watch *watch, const char *columns, bool fills_screen)
{
    TargetState state = activity_update(&watch->activity, &watch->target);

    if (!watch->activity.sampler)
        require_answer(&watch->target, state);
    ranking_choose_columns(&watch->ranking, &watch->activity.profile, columns, settings.sort);
    if (settings.once)
        ranking_write(stdout, &watch->ranking, &watch->target, &watch->activity);
    else
        keep_watching(watch, fills_screen);
    ARRAY_FREE(watch->ranking.columns);
    profile_free(&watch->activity.profile);
}

// An inclusive cost without the callers would be wrong.
static bool wants_callers(void)
{
    return settings.call_graph || (settings.sort && strstr(settings.sort, "inclusive")) ||
           (settings.show && (strstr(settings.show, "inclusive") || strstr(settings.show, "all")));
}

static void sample(Watch *watch, uint64_t frequency, double duration, bool fills_screen)
{
    Sampler sampler = sampler_start((SamplingPlan){watch->target.pid, frequency, wants_callers()},
                                    settings.dump != NULL);
    const char *usual_columns = wants_callers() ? "self,inclusive" : "self";

    watch->activity.sampler = &sampler;
    watch->deadline = process_clock() + duration;
    if (settings.once || settings.dump)
        running_await(watch->target.pid, settings.duration ? duration : watch->interval,
                      sampler_collect, &sampler);
    if (settings.dump)
        dump_samples(&watch->target, &sampler);
    else
        show(watch, settings.show ? settings.show : usual_columns, fills_screen);
    watch->activity.sampler = NULL;
    sampler_free(&sampler);
}

static bool runs_under_tool(Target *target)
{
    if (target->pid == EVERY_PROCESS)
        return false;
    running_require(target->pid);

    TargetState state = target_examine(target);
    if (!target->tool) {
        running_require(target->pid);
        return false;
    }
    require_answer(target, state);
    if (settings.frequency || settings.duration || settings.call_graph)
        fail("process %d runs under %s, and is not sampled: leave out --frequency, --duration and "
             "--call-graph",
             target->pid, target->tool->name);
    return true;
}

int command_top(char **arguments)
{
    if (options_parse(&usage, arguments) + !!settings.pid + !!settings.all != 1)
        fail("top takes one process ID, or -a for the whole machine (see grindkit top --help)");

    bool fills_screen = !settings.once && screen_is_available();
    uint64_t frequency = options_number("--frequency", settings.frequency, USUAL_FREQUENCY);
    double duration = options_seconds("--duration", settings.duration, INFINITY);
    Style style = style_of(&settings.style);
    Watch watch = {
        .target.pid = settings.all
                          ? EVERY_PROCESS
                          : running_parse_pid(settings.pid ? settings.pid : arguments[0], "top"),
        .target.wants_live_heap_only = !settings.dump && !settings.show && !settings.sort,
        .activity = {&settings.owners, .inlined = inline_mode_of(settings.inlined, INLINE_OWN,
                                                                 style_is_for_people(&style))},
        .ranking = {style, name_style_of(settings.names, NAMES_SHORT),
                    .most_rows = options_number_or_all("--rows", settings.rows,
                                                       fills_screen ? SIZE_MAX : USUAL_ROWS)},
        .style = &settings.style,
        .interval = options_seconds("--interval", settings.interval, 1),
        .deadline = INFINITY,
    };
    if (settings.output && !settings.dump)
        fail("--output names the file of --dump: add that option");
    if (watch.ranking.style.format != OUTPUT_TEXT && (!settings.once || settings.dump))
        fail("--format=%s needs --once, without --dump", settings.style.format);

    if (!runs_under_tool(&watch.target))
        sample(&watch, frequency, duration, fills_screen);
    else if (settings.dump)
        dump_snapshot(&watch.target);
    else
        show(&watch, settings.show, fills_screen);
    ARRAY_FREE(settings.owners.allocators);
    return STATUS_SUCCESS;
}
