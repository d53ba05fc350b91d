// perf.data. Only perf knows all its versions and finds its symbols, so `perf script` reads it.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/spawn.h"
#include "cli/read/perf_script.h"
#include "cli/read/samples.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

enum { COPY_SIZE = 64 * 1024, LONGEST_COMPLAINT = 1024 };

// The start of the file. One that was written to a pipe ends its header after the size.
typedef struct {
    char magic[sizeof SAMPLES_RECORDING_MAGIC - 1];
    uint64_t size, attribute_size;
    struct {
        uint64_t offset, size;
    } attributes, data;
} RecordingHeader;

typedef struct {
    pid_t pid;
    int output, complaints;
} Perf;

// Returns the size of the file, or 0 if it is no recording. Opens no pipe, which would disturb it.
static uint64_t read_header(const char *path, RecordingHeader *header)
{
    struct stat status;

    *header = (RecordingHeader){0};
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    bool matches = pread(fd, header, sizeof *header, 0) > 0 &&
                   !memcmp(header->magic, SAMPLES_RECORDING_MAGIC, sizeof header->magic);
    close(fd);
    return matches ? (uint64_t)status.st_size : 0;
}

static const char *openable(const char *path)
{
    return text_equals(path, "-") ? "/dev/stdin" : path;
}

bool samples_is_recording(const char *path)
{
    RecordingHeader header;
    const char *within_folder = word_format("%s/data", path); // From perf record --threads.

    return read_header(openable(path), &header) || read_header(within_folder, &header);
}

// perf prints what it can of a damaged file, and may call that a success.
static void check_whole(const char *name, const char *path)
{
    RecordingHeader header;
    uint64_t size = read_header(path, &header);

    if (!size || (header.size && header.size < sizeof header))
        return;
    if (size < sizeof header || header.data.offset > size ||
        header.data.size > size - header.data.offset)
        fail("%s: the recording is cut short: it ends at byte %s, before its samples do", name,
             text_grouped(size).text);
    if (!header.data.size)
        fail("%s: the recording is unfinished: perf record is still running, or was killed", name);
}

// perf is slow to find lines and inlined calls, and names some wrongly, so the symbolizer does
// that. perf would demangle names without their parameters, and so join overloads.
static Perf start_perf(const char *name, const char *path)
{
    const char *input = word_format("--input=%s", path);
    const char *command[] = {
        "perf",        "script",        input, "--fields=comm,tid,period,event,ip,sym,symoff,dso",
        "--no-inline", "--no-demangle", NULL};
    Perf perf = {.complaints = memfd_create("perf", MFD_CLOEXEC)};

    if (perf.complaints < 0)
        fail("%s: cannot start perf script: %s", name, strerror(errno));
    perf.pid = spawn_piped(&(Helper){command, .errors = perf.complaints}, &perf.output);
    if (perf.pid < 0)
        fail("%s: reading it takes perf, which cannot be run: %s (install linux-perf, or give "
             "the text of perf script from another machine)",
             name, strerror(errno));
    return perf;
}

// Puts perf's lines on one.
static const char *read_complaint(const Perf *perf)
{
    char text[LONGEST_COMPLAINT] = "", *rest = text;
    const char *complaint = "";

    if (pread(perf->complaints, text, sizeof text - 1, 0) > 0)
        for (const char *piece; (piece = strtok_r(rest, " \t\n", &rest));)
            complaint = word_append(complaint, " ", piece);
    return complaint;
}

// A warning may be about lost samples, so it is passed on.
static void finish_perf(const Perf *perf, const char *name, bool has_samples)
{
    int status = spawn_wait(perf->pid);
    const char *complaint = read_complaint(perf);
    close(perf->complaints);
    if (status != 0)
        fail("%s: perf script could not read it: %s", name,
             *complaint            ? complaint
             : WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                                   : "it gave no reason");
    if (!has_samples)
        fail("%s: the recording holds no sample (record for longer, or with a higher -F)", name);
    if (*complaint)
        give_warning("%s: perf script says: %s", name, complaint);
}

// A recording that was written to a pipe has no list of builds, and perf would make one up.
static RecordedBinaries list_binaries(Profile *profile, const char *path)
{
    RecordedBinaries binaries = {.profile = profile};
    RecordingHeader header;

    if (!read_header(path, &header) || header.size >= sizeof header)
        recorded_binaries_list_builds(&binaries, path);
    return binaries;
}

void samples_read_recording(Profile *profile, const char *path, ProfileDetail detail)
{
    const char *name = profile->source->text;

    check_whole(name, openable(path));
    RecordedBinaries binaries = list_binaries(profile, openable(path));
    Perf perf = start_perf(name, openable(path));
    Input input;

    input_open(&input, word_format("/dev/fd/%d", perf.output));
    close(perf.output);
    input.name = word_format("%s (through perf script)", name);
    ScriptLine none = {0};
    bool has_samples =
        perf_script_read(profile, &input, none, perf_script_line(&input, input_next_line(&input)),
                         detail, &binaries);
    recorded_binaries_free(&binaries);
    input_close(&input);
    finish_perf(&perf, name, has_samples);
}

// The copy loses its name at once, so nothing is left however this process ends. perf inherits it.
static int nameless_file(const char *name)
{
    const char *folder = getenv("TMPDIR");
    char *path = text_join(folder && *folder ? folder : "/tmp", "/grindkit-XXXXXX", NULL);
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int fd = mkstemp(path);
    if (fd < 0)
        fail("%s: cannot make the copy %s for perf: %s", name, path, strerror(errno));
    unlink(path);
    sigprocmask(SIG_SETMASK, &before, NULL);
    host_free(path);
    return fd;
}

void samples_read_recording_from(Profile *profile, Input *input, ProfileDetail detail)
{
    const char *name = profile->source->text;
    int fd = nameless_file(name);
    FILE *copy = fdopen(fd, "w");
    char *buffer = host_alloc(COPY_SIZE);

    for (size_t size; copy && !ferror(copy) && (size = input_read_bytes(input, buffer, COPY_SIZE));)
        fwrite(buffer, 1, size, copy);
    if (!copy || fflush(copy) != 0 || ferror(copy))
        fail("%s: cannot write a copy for perf: %s", name, strerror(errno));
    samples_read_recording(profile, word_format("/dev/fd/%d", fd), detail);
    fclose(copy);
    host_free(buffer);
}
