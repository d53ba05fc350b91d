// A preload that presses Ctrl-C just when a new file has been created, and prints its permissions.
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
FILE *fdopen(int fd, const char *mode)
{
    FILE *(*real)(int, const char *) = dlsym(RTLD_NEXT, "fdopen");
    struct stat status;

    if (fstat(fd, &status) == 0)
        fprintf(stderr, "mode %o\n", status.st_mode & 0777);
    raise(SIGINT);
    return real(fd, mode);
}
