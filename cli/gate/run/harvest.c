#include "cli/gate/run/harvest.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/architecture.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/files.h"
#include "cli/findings/identity.h"
#include "cli/findings/words.h"
#include "cli/gate/run/log.h"
#include "cli/gate/run/memory_result.h"
#include "cli/gate/run/plan.h"
#include "cli/gate/run/profile_result.h"
#include "cli/process/workspace.h"

enum { SHELL_SIGNAL_OFFSET = 128, MOST_NAMES_SHOWN = 5 };

typedef struct {
    Observation *observation;
    JobOutcome outcome;
    unsigned measures;
    bool is_first, judged_the_command;
    uint64_t starts;
    TextList passed_over; // The names of the programs that were not judged.
} Harvest;

// One program image, with the processes that it forked.
typedef struct {
    const char *stem, *name;
    Log log;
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

static void add_event(Harvest *harvest, const Image *image, const LogEvent *event)
{
    Finding finding = {
        .type = event->signal ? FINDING_CRASH : FINDING_ERROR,
        .kind = event->signal ? signal_name(event->signal) : event->error_kind,
        .program = image->name,
        .amount.count = 1,
        .stack = event->stack,
    };

    finding.message = event->signal ? word_format("Died of %s", finding.kind) : event->heading;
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

static bool is_whole(const char *path)
{
    char start[sizeof PROFILE_UNFINISHED_MARK] = "";
    FILE *in = files_open(path);

    if (!in)
        return false;
    size_t length = fread(start, 1, sizeof start - 1, in);
    fclose(in);
    return length == sizeof start - 1 && !text_equals(start, PROFILE_UNFINISHED_MARK);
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
    uint64_t pid = strtoull(*fork_suffix ? fork_suffix + 1 : files_base_name(path), NULL, 10);

    if (!is_whole(path)) {
        if (!image->log.failure)
            note_killing(harvest, image->name, ", and its result is cut off");
        ARRAY_FOR_EACH (event, image->log.events)
            if (event->pid == pid && event->error_kind)
                add_event(harvest, image, event);
    } else if (harvest->measures != MEASURE_MEMORY) {
        profile_result_add(harvest->observation, program, path, harvest->measures);
    } else if (!memory_result_add(harvest->observation, program, path) &&
               !logs_signal(image, pid)) {
        note_killing(harvest, image->name, " by SIGKILL");
    }
}

static void add_failures(Harvest *harvest, const Image *image, bool is_judged)
{
    bool died_of_instruction = image->log.met_unknown_instruction && !is_judged;

    ARRAY_FOR_EACH (event, image->log.events)
        died_of_instruction |= image->log.met_unknown_instruction && event->signal == SIGILL;
    if (died_of_instruction)
        cut_short(harvest,
                  word_format("Valgrind gave up on %s: it does not know one of its instructions",
                              image->name),
                  "build without -march=native or AVX-512, or upgrade Valgrind");
    if (image->log.failure)
        cut_short(harvest,
                  word_format("Valgrind gave up on %s: %s", image->name, image->log.failure),
                  "run that program under the tool alone to see the whole message");
}

static void add_judged(Harvest *harvest, const Image *image, const char *const *later_paths)
{
    const char *own_result = word_format("%s" RESULT_SUFFIX, image->stem);

    harvest->starts++;
    harvest->judged_the_command |=
        strtol(files_base_name(image->stem), NULL, 10) == harvest->outcome.pid;
    if (image->log.killed_itself)
        note_killing(harvest, image->name, " by SIGKILL");
    observation_program(harvest->observation, image->name)->starts += harvest->is_first;
    if (*later_paths != own_result && !image->log.failure)
        cut_short(harvest, word_format("Valgrind gave up on %s before it started", image->name),
                  "see its message above");
    for (; *later_paths && text_after(*later_paths, own_result); later_paths++)
        add_result(harvest, image, *later_paths);
    ARRAY_FOR_EACH (event, image->log.events)
        if (event->signal)
            add_signal(harvest, image, event);
}

// PATHS starts with the note. The image's results come next in the order of names.
static void add_image(Harvest *harvest, const char *const *paths)
{
    size_t size;
    char *note = files_read(*paths, &size);
    Image image = {word_format("%.*s", (int)(strlen(*paths) - strlen(NOTE_SUFFIX)), *paths),
                   .name = note && size ? word(note + 1) : NULL};

    if (!image.name) {
        note_killing(harvest, "a process", " as it started, or the temporary folder is full");
        host_free(note);
        return;
    }
    image.log = log_read(word_format("%s" LOG_SUFFIX, image.stem));
    add_failures(harvest, &image, *note == ROLE_JUDGED);
    if (*note == ROLE_JUDGED)
        add_judged(harvest, &image, paths + 1);
    else if (*note == ROLE_UNSUPPORTED)
        doubts_add(&harvest->observation->doubts,
                   word_format("%s was not checked: it is no readable " ARCHITECTURE_NAME
                               " program",
                               image.name),
                   "build it for " ARCHITECTURE_NAME ", or leave it out with --exclude");
    else if (harvest->passed_over.count < MOST_NAMES_SHOWN)
        texts_add(&harvest->passed_over, image.name);
    ARRAY_FREE(image.log.events);
    host_free(note);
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
    const char *names = "";
    uint64_t first_starts = 0;

    ARRAY_FOR_EACH (program, observation->programs)
        first_starts += (*program)->starts;
    ARRAY_FOR_EACH (name, harvest->passed_over)
        names = word_format("%s%s%s", names, *names ? ", " : "; passed over: ", *name);
    if (observation->doubts.count)
        return;
    if (!harvest->starts && harvest->is_first)
        doubts_add(&observation->doubts,
                   word_format("nothing was judged: no program under the current folder, or of "
                               "--programs, ran%s",
                               names),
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
    TextList paths = workspace_list(job->folder, "");

    ARRAY_PUSH(paths, NULL);
    for (const char **path = paths.items; *path; path++)
        if (strstr(files_base_name(*path), NOTE_SUFFIX))
            add_image(&harvest, path);
    add_status(&harvest, job);
    check_starts(&harvest);
    ARRAY_FREE(harvest.passed_over);
    ARRAY_FREE(paths);
}
