#include "cli/support/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

// The new file, while it has a name of its own. Only its owner can read it until it is whole.
static char *unfinished;

void whole_file_put_text(FILE *out, const void *text)
{
    fputs(text, out);
}

static void remove_unfinished(void)
{
    if (unfinished)
        unlink(unfinished);
}

// Returns an errno value. FD stays open.
static int fill(int fd, FileWriter *write, const void *content)
{
    int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    FILE *out = copy < 0 ? NULL : fdopen(copy, "w");

    if (!out)
        return errno;
    write(out, content);
    int error = fflush(out) != 0 || ferror(out) ? (errno ? errno : EIO) : 0;
    return fclose(out) != 0 && !error ? errno : error;
}

static mode_t mode_for(const char *path)
{
    struct stat status;
    mode_t mask = umask(0);

    umask(mask);
    return stat(path, &status) == 0 ? status.st_mode & 0777 : 0666 & ~mask;
}

// DRAFT is a template for mkostemp.
static int replace_through(char *draft, const char *target, FileWriter *write, const void *content)
{
    int fd = mkostemp(draft, O_CLOEXEC);

    if (fd < 0)
        return errno;
    unfinished = draft;
    int error = fill(fd, write, content);
    if (!error &&
        (fchmod(fd, mode_for(target)) != 0 || fsync(fd) != 0 || rename(draft, target) != 0))
        error = errno;
    if (error)
        remove_unfinished();
    unfinished = NULL;
    close(fd);
    return error;
}

// Signals wait, so that Ctrl-C leaves no draft, and a limit on file sizes is like a full disk.
int whole_file_replace(const char *path, FileWriter *write, const void *content)
{
    static bool is_tidy_at_exit;
    const char *real = files_real_path(path), *target = real ? real : path;
    char *draft = text_join(files_folder(target), ".grindkit-XXXXXX", NULL);
    sigset_t all, before;

    if (!is_tidy_at_exit && atexit(remove_unfinished) != 0)
        fail_for_lack_of_memory();
    is_tidy_at_exit = true;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int error = replace_through(draft, target, write, content);
    if (error == EFBIG) // Or the signal that came with it ends us before we have said why.
        signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_SETMASK, &before, NULL);
    host_free(draft);
    return error;
}

static int write_in_place(const char *path, FileWriter *write, const void *content)
{
    int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);

    if (fd < 0)
        fail("%s: cannot open: %s", path, strerror(errno));
    int error = fill(fd, write, content);
    close(fd);
    return error;
}

static bool names_descriptor(const char *path)
{
    return text_equals(path, "/dev/stdout") || text_equals(path, "/dev/stderr") ||
           text_after(path, "/dev/fd/") || text_after(path, "/proc/self/fd/");
}

const char *whole_file_folder(const char *path)
{
    const char *real = files_real_path(path);

    return word_format("%s.", files_folder(real ? real : path));
}

void whole_file_write(const char *path, FileWriter *write, const void *content)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    int error;

    if (exists && (names_descriptor(path) || !S_ISREG(status.st_mode))) {
        error = write_in_place(path, write, content);
    } else if (access(exists ? path : whole_file_folder(path), W_OK) != 0) {
        fail("%s: cannot open: %s", path, strerror(errno));
    } else {
        error = whole_file_replace(path, write, content);
        // A CI job may be given an empty file that is a mount, or in a folder that is not its own.
        if (exists && !status.st_size &&
            (error == EACCES || error == EPERM || error == EROFS || error == EBUSY))
            error = write_in_place(path, write, content);
    }
    if (error)
        fail("%s: cannot write: %s", path, strerror(error));
}

void whole_file_spare_inputs(const char *output, char *const *inputs, const char *what)
{
    for (; *inputs; inputs++)
        if (files_are_same(output, text_equals(*inputs, "-") ? "/dev/stdin" : *inputs))
            fail("%s: %s would replace the profile that it is made from", output, what);
}
