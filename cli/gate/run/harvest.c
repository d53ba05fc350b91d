#include "cli/gate/run/harvest.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/architecture.h"
#include "base/milestones.h"
#include "base/text.h"
#include "cli/gate/identity.h"
#include "cli/gate/run/command_line.h"
#include "cli/gate/run/note.h"
#include "cli/gate/run/obstacles.h"
#include "cli/gate/run/results.h"
#include "cli/gate/sources.h"
#include "cli/memory/memory_run.h"
#include "cli/names/function_names.h"
#include "cli/process/executable.h"
#include "cli/process/workspace.h"
#include "cli/support/files.h"

enum { SHELL_SIGNAL_OFFSET = 128, MOST_NAMES_SHOWN = 5 };

typedef struct {
    Observation *observation;
    JobOutcome outcome;
    unsigned measures;
    bool is_first, judged_the_command;
    uint64_t starts;
    TextList followed; // The names of a few programs that were not judged.
} Harvest;

// One program image, with the processes that it forked.
typedef struct {
    const char *stem, *name;
    ToolLog log;
    uint64_t pid;
} Image;

static const char *signal_name(int number)
{
    static const char *const names[] = {
        [SIGHUP] = "HUP",   [SIGINT] = "INT",   [SIGQUIT] = "QUIT", [SIGILL] = "ILL",
        [SIGTRAP] = "TRAP", [SIGABRT] = "ABRT", [SIGBUS] = "BUS",   [SIGFPE] = "FPE",
        [SIGKILL] = "KILL", [SIGSEGV] = "SEGV", [SIGPIPE] = "PIPE", [SIGALRM] = "ALRM",
        [SIGTERM] = "TERM", [SIGXCPU] = "XCPU", [SIGXFSZ] = "XFSZ", [SIGSYS] = "SYS"};

    return (size_t)number < COUNT_OF(names) && names[number] ? word_format("SIG%s", names[number])
                                                             : word_format("number %d", number);
}

static bool is_crash(int signal)
{
    return signal == SIGSEGV || signal == SIGBUS || signal == SIGILL || signal == SIGFPE ||
           signal == SIGABRT || signal == SIGTRAP || signal == SIGSYS;
}

// What the gate has ended itself needs no further explanation.
static void cut_short(Harvest *harvest, const char *reason, const char *remedy)
{
    harvest->observation->was_cut_short = true;
    if (!harvest->outcome.timed_out)
        doubts_add(&harvest->observation->doubts, reason, remedy);
}

static void note_killing(Harvest *harvest, const char *name, const char *how)
{
    if (harvest->outcome.left_stragglers)
        cut_short(harvest, word_format("%s was still running after the command had ended", name),
                  "have the command stop it and wait for it, or allow more time with --timeout");
    else
        cut_short(harvest, word_format("%s was killed%s", name, how),
                  "look for a time limit or a lack of memory; stop helpers with SIGTERM, or leave "
                  "them out with --exclude");
}

static CallStack with_source_names(CallStack stack)
{
    StackFrame *frames = words_alloc(stack.depth * sizeof *frames);

    for (size_t i = 0; i < stack.depth; i++) {
        frames[i] = stack.frames[i];
        if (frames[i].function && function_is_address(frames[i].function)) // As XML's are.
            frames[i].function = NULL;
        sources_name_frame(&frames[i]);
    }
    return (CallStack){frames, stack.depth};
}

static void add_event(Harvest *harvest, const Image *image, const LogEvent *event)
{
    Finding finding = {
        .type = event->signal ? FINDING_CRASH : FINDING_ERROR,
        .kind = event->signal ? signal_name(event->signal) : event->error_kind,
        .program = image->name,
        .amount.count = 1,
        .stack = with_source_names(event->stack),
    };

    finding.message = event->signal ? word_format("Died of %s", finding.kind) : event->heading;
    finding_set_hit(&finding, event->block);
    identity_derive(&finding);
    findings_add(&harvest->observation->findings, &finding);
}

static void add_signal(Harvest *harvest, const Image *image, const LogEvent *event)
{
    int status = harvest->outcome.wait_status;
    bool ended_command =
        WIFEXITED(status) && WEXITSTATUS(status) == SHELL_SIGNAL_OFFSET + event->signal;

    if (event->signal == SIGILL && image->log.met_unknown_instruction)
        return;
    if (is_crash(event->signal)) {
        if (harvest->is_first)
            add_event(harvest, image, event);
    } else if (ended_command || harvest->outcome.left_stragglers) {
        note_killing(harvest, image->name, word_format(" by %s", signal_name(event->signal)));
    } else if (harvest->is_first && event->signal != SIGPIPE) { // That depends on a race.
        observation_program(harvest->observation, image->name)->stops++;
    }
}

static bool logs_signal(const Image *image, uint64_t pid)
{
    ARRAY_FOR_EACH (event, image->log.events)
        if (event->signal && event->pid == pid)
            return true;
    return false;
}

static void add_result(Harvest *harvest, const Image *image, const char *path)
{
    Program *program = observation_program(harvest->observation, image->name);
    const char *fork_suffix = path + strlen(image->stem) + strlen(RESULT_SUFFIX);
    uint64_t pid = *fork_suffix ? strtoull(fork_suffix + 1, NULL, 10) : image->pid;

    if (!workspace_is_finished(path)) {
        if (!image->log.failure && !image->log.dead_end.problem)
            note_killing(harvest, image->name, ", and its result is cut off");
        ARRAY_FOR_EACH (event, image->log.events)
            if (event->pid == pid && event->error_kind)
                add_event(harvest, image, event);
    } else if (harvest->measures & MEASURES_OF_WORK) {
        profile_result_add(harvest->observation, program, path, harvest->measures);
    } else if (!memory_result_add(harvest->observation, program, path) &&
               !logs_signal(image, pid)) {
        note_killing(harvest, image->name, " by SIGKILL");
    }
}

// Returns false if there was none.
static bool add_obstacle(Harvest *harvest, Doubt obstacle)
{
    if (obstacle.reason)
        cut_short(harvest, obstacle.reason, obstacle.remedy);
    return obstacle.reason;
}

// The status of a forked child is its parent's business.
static void add_milestones(Harvest *harvest, const Image *image, const Note *note)
{
    const char *status = NULL;
    uint64_t number;

    ARRAY_FOR_EACH (milestone, image->log.milestones) {
        const char *pattern = text_after(milestone->text, MILESTONE_REGION);
        if (pattern)
            regions_enter(&harvest->observation->regions, harvest->measures, pattern);
        if (milestone->pid == image->pid && text_after(milestone->text, MILESTONE_EXIT))
            status = text_after(milestone->text, MILESTONE_EXIT);
    }
    if (harvest->is_first && status && text_read_number(&status, &number)) {
        const char *command = command_line_describe(note->command);
        exits_add(&observation_program(harvest->observation, image->name)->exits,
                  (Exit){exits_mark(command), (unsigned)number, 1, command});
    }
}

// Its figures and leaks say nothing, but an error or a crash in a constructor is a finding.
static void add_false_start(Harvest *harvest, const Image *image)
{
    if (!harvest->is_first)
        return;
    ARRAY_FOR_EACH (event, image->log.events)
        if (event->error_kind || is_crash(event->signal))
            add_event(harvest, image, event);
}

static void add_judged(Harvest *harvest, const Image *image, const Note *note,
                       const char *const *later_paths)
{
    const char *own_result = word_format("%s" RESULT_SUFFIX, image->stem);
    bool was_given_up = add_obstacle(harvest, obstacle_in_valgrind(&image->log, image->name, true));

    harvest->starts++;
    harvest->judged_the_command |= image->pid == (uint64_t)harvest->outcome.pid;
    observation_program(harvest->observation, image->name)->starts += harvest->is_first;
    if (*later_paths != own_result && !was_given_up) {
        cut_short(harvest, word_format("Valgrind gave up on %s before it started", image->name),
                  "see its message above");
        return;
    }
    if (!was_given_up && add_obstacle(harvest, obstacle_before_main(&image->log, image->name))) {
        add_false_start(harvest, image);
        return;
    }
    if (image->log.killed_itself)
        note_killing(harvest, image->name, " by SIGKILL");
    if (image->log.unknown_call)
        texts_add(&harvest->observation->notes, image->log.unknown_call);
    if (image->log.setback)
        texts_add(&harvest->observation->notes, image->log.setback);
    add_milestones(harvest, image, note);
    for (; *later_paths && text_after(*later_paths, own_result); later_paths++)
        add_result(harvest, image, *later_paths);
    ARRAY_FOR_EACH (event, image->log.events)
        if (event->signal)
            add_signal(harvest, image, event);
}

static void add_unjudged(Harvest *harvest, const Image *image, const Note *note)
{
    add_obstacle(harvest, obstacle_in_valgrind(&image->log, image->name, false));
    if (*note->passed_over)
        texts_add(&harvest->observation->passed_over, note->passed_over);
    if (note->role != ROLE_UTILITY || *note->passed_over)
        texts_add(&harvest->followed, image->name);
}

static void add_unsupported(Harvest *harvest, const Note *note)
{
    Executable program = executable_at(note->path);
    const char *problem = executable_obstacle(&program, "it").problem;

    doubts_add(&harvest->observation->doubts,
               word_format("%s was not checked: %s", note->name,
                           problem ? problem : "it is no readable " ARCHITECTURE_NAME " program"),
               "build it for " ARCHITECTURE_NAME ", or leave it out with --exclude");
}

// With --xml=yes, the errors and the fatal signal of a process are in that file, not in the log.
static void add_xml_events(ToolLog *log, const char *path, const char *pid)
{
    enum { OPENING_BYTES = 100 };
    const char *opening = files_start(path, OPENING_BYTES);

    if (!opening || !strstr(opening, "<valgrindoutput>"))
        return;

    MemoryRun run = memory_read_xml(path);
    ARRAY_FOR_EACH (error, run.errors)
        ARRAY_PUSH(log->events, (LogEvent){strtoull(pid, NULL, 10), error->message,
                                           error->signal ? NULL : error->kind, error->signal,
                                           error->block, record_stack(error, TRACE_PLACE)});
    memory_run_free(&run);
}

// PATHS starts with the note. The image's results come next in the order of names.
static void add_image(Harvest *harvest, const char *const *paths)
{
    const char *stem = word_part(*paths, strlen(*paths) - strlen(NOTE_SUFFIX));
    Note note = note_read(stem);
    Image image = {stem, note.name, .pid = strtoull(files_base_name(stem), NULL, 10)};

    tool_log_add(&image.log, word_format("%s" LOG_SUFFIX, stem));
    for (const char *const *path = paths; *path && text_after(*path, stem); path++) {
        const char *pid = text_after(*path + strlen(stem), XML_SUFFIX);
        if (pid)
            add_xml_events(&image.log, *path, pid);
    }
    if (!image.name)
        note_killing(harvest, "a process", " as it started, or the temporary folder is full");
    else if (note.role == ROLE_JUDGED)
        add_judged(harvest, &image, &note, paths + 1);
    else if (note.role == ROLE_UNSEEN)
        cut_short(harvest, word_format("the gate lost sight of %s: %s", image.name, note.path),
                  "let the tests run to their end, as the same user and from files that it can "
                  "read; in a sandbox, try --ptrace=no");
    else if (note.role == ROLE_OUT_OF_REACH)
        doubts_add(
            &harvest->observation->doubts,
            word_format("%s %s, and nothing that it starts can be checked", image.name, note.path),
            word_format("start the tests without it, or leave them out with "
                        "--exclude='" WHAT_IT_STARTS "'",
                        image.name));
    else if (note.role == ROLE_UNSUPPORTED)
        add_unsupported(harvest, &note);
    else
        add_unjudged(harvest, &image, &note);
    tool_log_free(&image.log);
    ARRAY_FREE(note.command);
}

static void add_status(Harvest *harvest, const Job *job)
{
    Observation *observation = harvest->observation;
    int status = harvest->outcome.wait_status;

    if (harvest->outcome.timed_out) {
        observation->was_cut_short = true;
        doubts_add(&observation->doubts,
                   word_format("the command timed out after %s",
                               word_counted(job->timeout_seconds, "second")),
                   "raise --timeout, or look for a hang");
    } else if (WIFEXITED(status) && WEXITSTATUS(status) == SHELL_SIGNAL_OFFSET + SIGKILL &&
               !harvest->judged_the_command) {
        if (!observation->was_cut_short)
            note_killing(harvest, "a process of the command", ", as its exit status 137 says");
    } else if (WIFEXITED(status)) {
        texts_add(&observation->statuses, word_format("exit status %d", WEXITSTATUS(status)));
    } else if (is_crash(WTERMSIG(status))) {
        texts_add(&observation->statuses, word_format("signal %s", signal_name(WTERMSIG(status))));
    } else {
        cut_short(harvest,
                  word_format("the command was killed by %s", signal_name(WTERMSIG(status))),
                  "look for a time limit or a lack of memory");
    }
    if (harvest->outcome.left_stragglers)
        texts_add(&observation->notes, word("processes that outlived the command were ended"));
}

static void check_starts(Harvest *harvest)
{
    Observation *observation = harvest->observation;
    const char *names = word_list(harvest->followed, MOST_NAMES_SHOWN);
    uint64_t first_starts = 0;

    ARRAY_FOR_EACH (program, observation->programs)
        first_starts += (*program)->starts;
    if (observation->doubts.count)
        return;
    if (!harvest->starts && harvest->is_first)
        doubts_add(&observation->doubts,
                   word_format("nothing was judged: no program under the current folder, or of "
                               "--programs, ran%s%s",
                               names ? "; passed over: " : "", names ? names : ""),
                   "run from a folder above the programs, or name them with --programs");
    else if (harvest->starts != first_starts)
        doubts_add(&observation->doubts,
                   "the command ran other programs when it was run again for the next measure",
                   "make it run all tests each time, or give each measure an entry of its own");
}

void harvest_run(Observation *observation, const Job *job, JobOutcome outcome, unsigned measures,
                 bool is_first)
{
    Harvest harvest = {observation, outcome, measures, is_first, .starts = 0};
    TextList paths = files_list(job->folder, "*");

    ARRAY_PUSH(paths, NULL);
    for (const char **path = paths.items; *path; path++)
        if (strstr(files_base_name(*path), NOTE_SUFFIX))
            add_image(&harvest, path);
    add_status(&harvest, job);
    check_starts(&harvest);
    ARRAY_FREE(harvest.followed);
    ARRAY_FREE(paths);
}
