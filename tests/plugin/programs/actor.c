// Does what its arguments say, in order. A number N runs work(), which is 2 N + 1 instructions.
// "fork" and its like give the steps up to "end" to a child, and wait for it.
#define _GNU_SOURCE
#include <fcntl.h>
#include <grp.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "work.h"

enum { NOBODY = 65534, BROKEN_STEP = 90 };

static char *self;
static char **next;

static void require(int succeeded)
{
    if (!succeeded) {
        perror(next[-1]);
        _exit(BROKEN_STEP);
    }
}

static long take_number(void)
{
    return strtol(*next++, NULL, 10);
}

// The steps up to the matching "end", as a command line for another copy of this program.
static char **take_command(void)
{
    char **command = next - 1;

    for (int depth = 1; depth; next++)
        depth += !strcmp(*next, "fork") - !strcmp(*next, "end");
    command[0] = self;
    next[-1] = NULL;
    return command;
}

static void await(pid_t child)
{
    int status = 0;

    require(child > 0 && waitpid(child, &status, 0) == child);
    if (status)
        printf("child ended with wait status %d\n", status);
}

static void do_fork(void)
{
    char **command = take_command();
    pid_t child = fork();

    if (child == 0)
        next = command + 1;
    else
        await(child);
}

static void do_vfork(void)
{
    char **command = take_command();
    pid_t child = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)

    if (child == 0) {
        execv(self, command);
        _exit(BROKEN_STEP);
    }
    await(child);
}

static void do_spawn(void)
{
    pid_t child = 0;

    require(posix_spawn(&child, self, NULL, NULL, take_command(), environ) == 0);
    await(child);
}

static void do_system(void)
{
    require(system(*next++) == 0); // NOLINT(cert-env33-c)
}

// Nobody waits for this child.
static void do_detach(void)
{
    require(daemon(0, 1) == 0);
}

static void do_exec(void)
{
    next[-1] = self;
    require(execv(self, next - 1) == 0);
}

static void do_exec_by_descriptor(void)
{
    next[-1] = self;
    require(fexecve(open(self, O_RDONLY), next - 1, environ) == 0);
}

static void do_failing_exec(void)
{
    require(execl("/no/such/program", "program", NULL) == -1);
}

static void do_chdir(void)
{
    require(chdir(*next++) == 0);
}

static void do_chmod(void)
{
    require(chmod(".", (mode_t)strtol(*next++, NULL, 8)) == 0);
}

static void do_unset(void)
{
    require(unsetenv(*next++) == 0);
}

static void do_drop_privileges(void)
{
    require(setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}

static void do_close_all(void)
{
    struct rlimit limit;

    require(getrlimit(RLIMIT_NOFILE, &limit) == 0);
    for (int fd = 0; fd < 64; fd++) {
        close(fd);
        close((int)limit.rlim_cur + fd); // Where Valgrind keeps its own.
    }
    syscall(SYS_close_range, 3, ~0U, 0);
}

static void do_limit_file_size(void)
{
    rlim_t size = (rlim_t)take_number();

    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size}) == 0);
}

static void do_unblock_stdout(void)
{
    require(fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 4096) > 0);
    require(fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK) == 0);
}

static void do_raise(void)
{
    require(raise((int)take_number()) == 0);
}

// Valgrind writes the profile if a process kills itself, so a child does it.
static void do_kill(void)
{
    if (fork() == 0)
        _exit(kill(getppid(), SIGKILL));
    for (;;)
        pause();
}

static ino_t identity_of(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && status.st_size > 100 ? status.st_ino : 0;
}

// Makes no system call that waits.
static void do_spin_until_new(void)
{
    const char *path = *next++;

    for (ino_t old = identity_of(path); identity_of(path) == old;)
        ;
}

static void do_say(void)
{
    require(puts(*next++) >= 0);
}

static void do_exit(void)
{
    exit((int)take_number());
}

static pthread_barrier_t work_done;

static void *work_and_linger(void *rounds)
{
    work((long)rounds);
    pthread_barrier_wait(&work_done);
    for (;;)
        pause();
}

static void do_thread(void)
{
    pthread_t thread;

    pthread_barrier_init(&work_done, NULL, 2);
    require(pthread_create(&thread, NULL, work_and_linger, (void *)take_number()) == 0);
    pthread_barrier_wait(&work_done);
}

static const struct {
    const char *name;
    void (*run)(void);
} steps[] = {
    {"fork", do_fork},
    {"vfork", do_vfork},
    {"spawn", do_spawn},
    {"system", do_system},
    {"detach", do_detach},
    {"exec", do_exec},
    {"exec-by-descriptor", do_exec_by_descriptor},
    {"failing-exec", do_failing_exec},
    {"chdir", do_chdir},
    {"chmod", do_chmod},
    {"unset", do_unset},
    {"drop-privileges", do_drop_privileges},
    {"close-all", do_close_all},
    {"limit-file-size", do_limit_file_size},
    {"unblock-stdout", do_unblock_stdout},
    {"raise", do_raise},
    {"kill", do_kill},
    {"spin-until-new", do_spin_until_new},
    {"fault", fault},
    {"say", do_say},
    {"exit", do_exit},
    {"thread", do_thread},
};

static void run_step(void)
{
    for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
        if (!strcmp(*next, steps[i].name)) {
            next++;
            steps[i].run();
            return;
        }
    }
    long rounds = take_number();
    require(rounds > 0);
    work(rounds);
}

int main(int count, char **arguments)
{
    self = arguments[0];
    setvbuf(stdout, NULL, _IONBF, 0);
    for (next = arguments + (count > 0); *next;)
        run_step();
    return 0;
}
