// Lowers its limits of open files in each way, and prints what comes of it; then again after an
// exec.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

static void show(const char *step, long result)
{
    const char *outcome = strerror(result < 0 ? errno : 0);
    struct rlimit old_way, new_way;

    syscall(SYS_getrlimit, RLIMIT_NOFILE, &old_way);
    prlimit(0, RLIMIT_NOFILE, NULL, &new_way);
    dprintf(STDOUT_FILENO, "%s: %s; %lu %lu; %lu %lu\n", step, outcome, old_way.rlim_cur,
            old_way.rlim_max, new_way.rlim_cur, new_way.rlim_max);
}

static void use_up_descriptors(void)
{
    int last = -1, fd;

    while ((fd = open("/dev/null", O_RDONLY | O_CLOEXEC)) >= 0)
        last = fd;
    show("open", fd);
    dprintf(STDOUT_FILENO, "last: %d\n", last);
}

int main(int argc, char **argv)
{
    struct rlimit old;

    if (argc == 1) {
        show("setrlimit", syscall(SYS_setrlimit, RLIMIT_NOFILE, &(struct rlimit){200, 300}));
        show("prlimit", prlimit(getpid(), RLIMIT_NOFILE, &(struct rlimit){100, 250}, &old));
        dprintf(STDOUT_FILENO, "old: %lu %lu\n", old.rlim_cur, old.rlim_max);
        show("soft above hard", setrlimit(RLIMIT_NOFILE, &(struct rlimit){240, 230}));
        show("raise soft", setrlimit(RLIMIT_NOFILE, &(struct rlimit){250, 250}));
        show("lower both", setrlimit(RLIMIT_NOFILE, &(struct rlimit){40, 40}));
        use_up_descriptors();
        for (int fd = 10; fd < 40; fd++)
            close(fd);
        execl(argv[0], argv[0], "again", NULL);
    }
    use_up_descriptors();
    return 0;
}
