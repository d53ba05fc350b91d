// Works and waits as its arguments say. Before a step that lasts, it prints the step's name.
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../plugin/programs/work.h"

enum { NOBODY = 65534, BROKEN_STEP = 90 };

static void require(int succeeded, const char *step)
{
    if (!succeeded) {
        perror(step);
        _exit(BROKEN_STEP);
    }
}

static void announce(const char *step)
{
    require(puts(step) >= 0 && fflush(stdout) == 0, step);
}

static void await_byte(void)
{
    char byte;

    announce("read");
    require(read(STDIN_FILENO, &byte, 1) == 1, "read");
}

static void await_event(int milliseconds, int expected)
{
    struct epoll_event event = {.events = EPOLLIN};
    int set = epoll_create1(0);

    require(epoll_ctl(set, EPOLL_CTL_ADD, STDIN_FILENO, &event) == 0, "epoll_ctl");
    announce("epoll");
    require(epoll_wait(set, &event, 1, milliseconds) == expected, "epoll_wait");
}

static void await_no_signal(void)
{
    sigset_t none;

    sigemptyset(&none);
    announce("sigtimedwait");
    require(sigtimedwait(&none, NULL, &(struct timespec){1, 0}) < 0 && errno == EAGAIN, "wait");
}

static void *spin(void *result)
{
    for (volatile long rounds = 0; rounds >= 0; rounds++)
        ;
    return result;
}

static void *work_and_wait(void *rounds)
{
    work((long)rounds);
    await_byte();
    return NULL;
}

int main(int count, char **steps)
{
    pthread_t thread;

    for (int i = 1; i < count; i++) {
        const char *step = steps[i];
        if (!strcmp(step, "read")) {
            await_byte();
        } else if (!strcmp(step, "sleep")) {
            announce(step);
            require(usleep(1500000) == 0, step);
        } else if (!strcmp(step, "epoll")) {
            await_event(-1, 1);
        } else if (!strcmp(step, "epoll-briefly")) {
            await_event(1500, 0);
        } else if (!strcmp(step, "sigtimedwait")) {
            await_no_signal();
        } else if (!strcmp(step, "spin")) {
            require(pthread_create(&thread, NULL, spin, NULL) == 0, step);
        } else if (!strcmp(step, "thread")) {
            void *rounds = (void *)strtol(steps[++i], NULL, 10);
            require(pthread_create(&thread, NULL, work_and_wait, rounds) == 0, step);
            pthread_join(thread, NULL);
        } else if (!strcmp(step, "fork")) {
            if (fork() > 0)
                return wait(NULL) < 0;
            printf("%d\n", getpid());
        } else if (!strcmp(step, "exec")) {
            steps[i] = steps[0];
            require(execv(steps[0], steps + i) == 0, step);
        } else if (!strcmp(step, "drop-privileges")) {
            require(setuid(NOBODY) == 0, step);
        } else {
            work(strtol(step, NULL, 10));
        }
    }
    return 0;
}
