// A preload that refuses one allocation, whoever asks for it: the program, libc or a library.
//
// Loops repeat the same calls, so only the first from each call stack is counted. The one
// with the number $FAIL_AT fails. Without that, the count goes to the file $COUNT_TO at the exit.
#include <errno.h>
#include <execinfo.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEPTH = 7, SLOTS = 1 << 16 };

// NOLINTBEGIN(bugprone-reserved-identifier): glibc's names for its own allocator.
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
// NOLINTEND(bugprone-reserved-identifier)

static bool is_counting;
static long counted, fail_at;

static bool is_from_new_stack(void)
{
    static uint64_t seen[SLOTS];
    void *frames[DEPTH];
    uint64_t hash = 1;

    for (int i = backtrace(frames, DEPTH); i-- > 0;)
        hash = (hash ^ (uintptr_t)frames[i]) * 0x9e3779b97f4a7c15U;
    size_t slot = hash >> 48;
    while (seen[slot] && seen[slot] != hash)
        slot = (slot + 1) % SLOTS;
    bool is_new = !seen[slot];
    seen[slot] = hash;
    return is_new;
}

static bool must_fail(void)
{
    if (!is_counting || !is_from_new_stack() || ++counted != fail_at)
        return false;
    is_counting = false;
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size)
{
    return must_fail() ? NULL : __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    return must_fail() ? NULL : __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    return must_fail() ? NULL : __libc_realloc(ptr, size);
}

__attribute__((constructor)) static void start(void)
{
    const char *number = getenv("FAIL_AT");
    void *frame;

    backtrace(&frame, 1); // The first call loads the unwinder, which allocates.
    fail_at = number ? strtol(number, NULL, 10) : 0;
    is_counting = true;
}

__attribute__((destructor)) static void finish(void)
{
    const char *path = getenv("COUNT_TO");

    is_counting = false;
    FILE *out = path ? fopen(path, "w") : NULL;
    if (out) {
        fprintf(out, "%ld", counted);
        fclose(out);
    }
}
