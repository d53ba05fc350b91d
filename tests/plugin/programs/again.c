// usage: again WAY. Starts itself again, and then prints "again".
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    char *arguments[] = {"again", NULL}, path[100] = "/proc/self/exe";
    const char *way = argv[argc - 1];
    int status;

    if (argc == 1)
        return puts("again") < 0;
    if (!strcmp(way, "pid") || !strcmp(way, "parent"))
        sprintf(path, "/proc/%d/exe", getpid());
    else if (!strcmp(way, "task"))
        sprintf(path, "/proc/self/task/%d/exe", gettid());
    else if (!strcmp(way, "at"))
        execveat(open("/proc/self", O_RDONLY), "exe", arguments, environ, 0);
    else if (!strcmp(way, "descriptor"))
        fexecve(open(path, O_RDONLY), arguments, environ);
    else if (!strcmp(way, "deleted"))
        unlink(argv[0]);
    else if (strcmp(way, "./script") != 0)
        snprintf(path, sizeof path, "%s", way);
    if (!strcmp(way, "at") || !strcmp(way, "descriptor") || chdir("below"))
        return 2;
    if (!strcmp(way, "parent") && fork())
        return wait(&status) < 0 || status;
    execv(path, arguments);
    return 2;
}
