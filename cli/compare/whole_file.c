#include "cli/compare/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/files.h"
#include "cli/status.h"

// Returns an errno value, and closes FD.
static int fill(int fd, FileWriter *write, const void *content)
{
    FILE *out = fdopen(fd, "w");

    if (!out)
        return errno;
    write(out, content);
    int error = fflush(out) != 0 || ferror(out) ? errno : 0;
    return fclose(out) != 0 && !error ? errno : error;
}

static void write_in_place(const char *path, FileWriter *write, const void *content)
{
    int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);

    if (fd < 0)
        fail("%s: cannot open: %s", path, strerror(errno));
    int error = fill(fd, write, content);
    if (error)
        fail("%s: cannot write: %s", path, strerror(error));
}

// Signals wait, so that Ctrl-C leaves no draft, and a limit on file sizes is like a full disk.
static void replace(const char *path, mode_t mode, FileWriter *write, const void *content)
{
    char *real = realpath(path, NULL); // A link stays one.
    const char *target = real ? real : path;
    char *draft = text_join(target, ".XXXXXX", NULL);
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int fd = mkostemp(draft, O_CLOEXEC);
    if (fd < 0)
        fail("%s: cannot open: %s", path, strerror(errno));
    int error = fill(fd, write, content);
    if (!error && (chmod(draft, mode) != 0 || rename(draft, target) != 0))
        error = errno;
    if (error) {
        unlink(draft);
        fail("%s: cannot write: %s", path, strerror(error));
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    host_free(draft);
    free(real);
}

void whole_file_write(const char *path, FileWriter *write, const void *content)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool is_descriptor = text_equals(path, "/dev/stdout") || text_after(path, "/dev/fd/");
    mode_t mask = umask(0);

    umask(mask);
    if (exists && (is_descriptor || !S_ISREG(status.st_mode)))
        write_in_place(path, write, content);
    else if (exists && access(path, W_OK) != 0)
        fail("%s: cannot open: %s", path, strerror(errno));
    else
        replace(path, exists ? status.st_mode & 0777 : 0666 & ~mask, write, content);
}

void whole_file_spare_inputs(const char *output, char *const *inputs, const char *what)
{
    for (; *inputs; inputs++)
        if (files_are_same(output, text_equals(*inputs, "-") ? "/dev/stdin" : *inputs))
            fail("%s: %s would replace the profile that it is made from", output, what);
}
