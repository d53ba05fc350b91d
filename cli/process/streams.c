#include "cli/process/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/process/spawn.h"
#include "cli/support/status.h"

enum { CHUNK_BYTES = 65536 };

static char chunk[CHUNK_BYTES];

static bool write_all(int fd, const char *bytes, ssize_t length)
{
    for (ssize_t written; length > 0; bytes += written, length -= written)
        if ((written = write(fd, bytes, (size_t)length)) < 0)
            return false;
    return true;
}

static void open_pipe(int ends[2])
{
    if (pipe2(ends, O_CLOEXEC) != 0)
        fail("cannot create a pipe: %s", strerror(errno));
}

static int open_file(const char *path, int flags)
{
    int fd = open(path, flags | O_CLOEXEC, S_IRUSR | S_IWUSR);

    if (fd < 0)
        fail("cannot open %s: %s", path, strerror(errno));
    return fd;
}

// A terminal can be read on after its end, so a spool that holds all the input loses its write
// permission.
static bool is_complete(int spool)
{
    struct stat status;

    return fstat(spool, &status) == 0 && !(status.st_mode & S_IWUSR);
}

// Replays what earlier runs were given, then reads on. Reading all of it first would wait for ever
// on an input that nobody closes. SIGTERM is let in only where no bytes are in hand.
__attribute__((noreturn)) static void feed(int spool, int sink)
{
    sigset_t all, none;
    ssize_t length;

    signal(SIGTERM, SIG_DFL);
    sigfillset(&all);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    while ((length = read(spool, chunk, sizeof chunk)) > 0)
        if (!write_all(sink, chunk, length))
            _exit(0);
    if (is_complete(spool))
        _exit(0);
    do {
        poll(&(struct pollfd){STDIN_FILENO, .events = POLLIN}, 1, -1);
        sigprocmask(SIG_SETMASK, &all, NULL);
        length = read(STDIN_FILENO, chunk, sizeof chunk);
        if (!write_all(spool, chunk, length))
            _exit(STATUS_BAD_INPUT);
        if (!length)
            fchmod(spool, S_IRUSR);
        sigprocmask(SIG_SETMASK, &none, NULL);
    } while (length > 0 && write_all(sink, chunk, length));
    _exit(0);
}

static void repeat_input(Streams *streams, const StreamPlan *plan)
{
    static off_t start = -1;
    int ends[2];

    if (start < 0)
        start = lseek(STDIN_FILENO, 0, SEEK_CUR);
    if ((isatty(STDIN_FILENO) && !plan->repeats_terminal) ||
        (start >= 0 && lseek(STDIN_FILENO, start, SEEK_SET) >= 0) ||
        fcntl(STDIN_FILENO, F_GETFD) < 0)
        return;
    int file =
        open_file(plan->spool,
                  access(plan->spool, W_OK) != 0 && errno == EACCES ? O_RDONLY : O_RDWR | O_CREAT);
    open_pipe(ends);
    streams->feeder = spawn_child();
    if (!streams->feeder) {
        close(ends[0]);
        feed(file, ends[1]);
    }
    close(file);
    close(ends[1]);
    streams->of_command[STDIN_FILENO] = ends[0];
}

// The C library gives a terminal a smaller buffer and more writes than a pipe or a file, so a
// baseline from a desk would fail in CI.
Streams streams_open(const StreamPlan *plan)
{
    static const int destinations[] = {[OUTPUT_SHARED] = STDOUT_FILENO,
                                       [OUTPUT_PIPED] = STDOUT_FILENO,
                                       [OUTPUT_PIPED_TO_ERRORS] = STDERR_FILENO,
                                       [OUTPUT_DROPPED] = -1};
    Streams streams = {{-1, -1, -1}, -1, .destination = destinations[plan->output]};
    int ends[2];

    if (plan->has_no_input)
        streams.of_command[STDIN_FILENO] = open_file("/dev/null", O_RDONLY);
    else if (plan->spool)
        repeat_input(&streams, plan);
    if (plan->error_file)
        streams.of_command[STDERR_FILENO] =
            open_file(plan->error_file, O_WRONLY | O_CREAT | O_TRUNC);
    if (plan->output_file) {
        streams.of_command[STDOUT_FILENO] =
            open_file(plan->output_file, O_WRONLY | O_CREAT | O_TRUNC);
    } else if (plan->output != OUTPUT_SHARED || isatty(STDOUT_FILENO)) {
        open_pipe(ends);
        streams.relayed_output = ends[0];
        streams.of_command[STDOUT_FILENO] = ends[1];
    }
    return streams;
}

void streams_enter_command(const Streams *streams)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (streams->of_command[fd] >= 0)
            dup2(streams->of_command[fd], fd);
}

void streams_leave_to_command(const Streams *streams)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (streams->of_command[fd] >= 0)
            close(streams->of_command[fd]);
}

void streams_relay(Streams *streams)
{
    ssize_t length = read(streams->relayed_output, chunk, sizeof chunk);

    if (length <= 0 ||
        (streams->destination >= 0 && !write_all(streams->destination, chunk, length))) {
        close(streams->relayed_output);
        streams->relayed_output = -1;
    }
}

void streams_end_feeder(Streams *streams, int wait_status)
{
    streams->lost_input = WIFEXITED(wait_status) && WEXITSTATUS(wait_status) != 0;
    streams->feeder = 0;
}

void streams_stop_feeding(Streams *streams)
{
    int status = 0;

    if (!streams->feeder)
        return;
    kill(streams->feeder, SIGTERM);
    waitpid(streams->feeder, &status, 0);
    streams_end_feeder(streams, status);
}

void streams_close(Streams *streams)
{
    streams_stop_feeding(streams);
    if (streams->relayed_output >= 0)
        fcntl(streams->relayed_output, F_SETFL, O_NONBLOCK);
    while (streams->relayed_output >= 0)
        streams_relay(streams);
}
