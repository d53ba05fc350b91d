// A program of this folder plays the scene that its argument names, and prints what it sees.
#pragma once

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

enum { PAGE = 4096, READ_WRITE = PROT_READ | PROT_WRITE, PATIENCE_SECONDS = 30 };

static char **arguments;

// A scene is a function that runs before main, and ends the program.
#define SCENE(name)                                                                \
    static void play_##name(void);                                                 \
    __attribute__((constructor)) static void offer_##name(int count, char **words) \
    {                                                                              \
        if (count < 2 || strcmp(words[1], #name) != 0)                             \
            return;                                                                \
        arguments = words;                                                         \
        alarm(PATIENCE_SECONDS);                                                   \
        play_##name();                                                             \
        exit(0);                                                                   \
    }                                                                              \
    static void play_##name(void)

int main(void)
{
    fputs("no such scene\n", stderr);
    return 2;
}

#define SHOW(value) printf("%s = %#lx\n", #value, (unsigned long)(value))

#define REQUIRE(condition)                                          \
    do {                                                            \
        if (!(condition)) {                                         \
            fprintf(stderr, "line %d: %s\n", __LINE__, #condition); \
            _exit(1);                                               \
        }                                                           \
    } while (0)

#define FUNCTION __attribute__((noipa))

#define ASSEMBLY(name, code)                                                                      \
    __asm__(".pushsection .text\n.globl " #name "\n.type " #name ", @function\n" #name ":\n" code \
            "\n.size " #name ", . - " #name "\n.popsection")

typedef void Handler(int number, siginfo_t *info, void *context);

static inline void handle(int number, Handler *handler)
{
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK};

    action.sa_sigaction = handler;
    REQUIRE(sigaction(number, &action, NULL) == 0);
}

static inline greg_t *registers_in(void *context)
{
    return ((ucontext_t *)context)->uc_mcontext.gregs;
}

static inline char *map_at(uintptr_t address, size_t size, int protection)
{
    void *start = mmap((void *)address, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    REQUIRE(start != MAP_FAILED && (!address || start == (void *)address));
    return (char *)start;
}

static inline void protect(void *start, size_t size, int protection)
{
    REQUIRE(mprotect(start, size, protection) == 0);
}

// Processor time, so that alarm stays free to end a scene that hangs.
static inline void start_ticks(Handler *handler)
{
    struct itimerval often = {{0, 500}, {0, 500}};

    handle(SIGPROF, handler);
    REQUIRE(setitimer(ITIMER_PROF, &often, NULL) == 0);
}

static inline pthread_t start_thread(void *(*function)(void *), uintptr_t argument)
{
    pthread_t thread;

    REQUIRE(pthread_create(&thread, NULL, function, (void *)argument) == 0);
    return thread;
}

static inline uintptr_t result_of(pthread_t thread)
{
    void *result;

    REQUIRE(pthread_join(thread, &result) == 0);
    return (uintptr_t)result;
}
