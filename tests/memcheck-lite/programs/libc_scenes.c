// Ordinary uses of the C library, and faults made through it. The argument names the scene.
#define _GNU_SOURCE
#include <assert.h>
#include <dlfcn.h>
#include <errno.h>
#include <fnmatch.h>
#include <glob.h>
#include <locale.h>
#include <pthread.h>
#include <regex.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

#define APART __attribute__((noinline, noclone))

static volatile size_t too_much = (size_t)1 << 61;
static void *volatile sink;

static void *work(void *text)
{
    return strdup(text);
}

static void use_strings(size_t length)
{
    char *text = malloc(length + 1), *copy, *joined;
    wchar_t wide[80];

    memset(text, 'a', length);
    text[length] = '\0';
    copy = strdup(text);
    assert(strlen(text) == length && !strchr(text, '/') && !strrchr(text, '/'));
    assert(!strcmp(text, copy) && !strcasecmp(text, copy) && !strstr(text, "ab"));
    assert(strspn(text, "abc") == length && !memmem(text, length, "bcd", 3));
    assert(mbstowcs(wide, text, 80) == length && wcslen(wide) == length);
    assert(asprintf(&joined, "%s=%s", text, copy) > 0 && !fnmatch("*=*", joined, 0));
    assert(!getenv(joined) && !setenv("SCENE", text, 1) && !unsetenv("SCENE"));
    if (length)
        assert(!dlopen(text, RTLD_NOW) && dlerror() && !dlsym(RTLD_DEFAULT, text));
    free(joined);
    free(copy);
    free(text);
}

static void clean(void)
{
    regex_t pattern;
    glob_t paths;
    pthread_t thread;
    char *line = NULL, *result;
    size_t room = 0;

    setlocale(LC_ALL, "C.UTF-8");
    for (size_t length = 0; length < 70; length += 3)
        use_strings(length);
    assert(!regcomp(&pattern, "a(b|c)+", REG_EXTENDED) && !regexec(&pattern, "abc", 0, NULL, 0));
    regfree(&pattern);
    assert(!glob("/*", 0, NULL, &paths));
    globfree(&paths);
    FILE *file = fmemopen("one\ntwo\n", 8, "r");
    assert(getline(&line, &room, file) == 4 && !fclose(file));
    free(line);
    for (int i = 0; i < 40; i++)
        atexit(tzset);
    assert(!pthread_create(&thread, NULL, work, "word") && !pthread_join(thread, (void **)&result));
    free(realloc(result, 50));
    free(aligned_alloc(64, 128));
    free(calloc(3, 5));
}

static void failures(void)
{
    void *block = malloc(1);

    errno = 0;
    assert(!(sink = malloc(too_much)) && errno == ENOMEM);
    errno = 0;
    assert(!(sink = calloc(too_much, 64)) && errno == ENOMEM);
    errno = 0;
    assert(!(sink = realloc(block, too_much)) && errno == ENOMEM);
    errno = 0;
    assert(!(sink = aligned_alloc(64, too_much)) && errno == ENOMEM);
    free(block);
}

static void shrink_to_nothing(void)
{
    void *block = realloc(malloc(1), 0);

    puts(block ? "block" : "null");
    free(block);
}

static APART void touch_freed(void)
{
    volatile char *volatile block = malloc(1);

    free((void *)block);
    block[0] = 1;
}

static APART int compare(const void *one, const void *other)
{
    touch_freed();
    return *(const int *)one - *(const int *)other;
}

static APART void in_handler(int signal)
{
    touch_freed();
    sink = NULL;
}

static APART void at_end(void)
{
    touch_freed();
    sink = NULL;
}

static APART void *in_thread(void *unused)
{
    sink = strdup("lost by a thread");
    return sink = NULL;
}

// Each fault has frames of the library between it and this function.
static APART void faults(void)
{
    int numbers[] = {2, 1};
    char *freed = strdup("word"), *text;
    pthread_t thread;

    qsort(numbers, 2, sizeof *numbers, compare);
    signal(SIGUSR1, in_handler);
    raise(SIGUSR1);
    free(freed);
    fprintf(fopen("/dev/null", "w"), "%d %s\n", 1, freed);
    asprintf(&text, "%s", "lost");
    text = NULL;
    pthread_create(&thread, NULL, in_thread, NULL);
    pthread_join(thread, NULL);
    atexit(at_end);
    exit(0);
}

static APART void open_by_freed_name(void)
{
    char *name = strdup("libabsent.so");

    free(name);
    sink = dlopen(name, RTLD_NOW);
}

static APART void crash(void)
{
    sink = *(void **)sink;
}

// The frames of exit come to lie over these pointers.
static APART void lose_many(void)
{
    void *volatile blocks[64];

    for (int i = 0; i < 64; i++)
        blocks[i] = malloc(10);
}

int main(int count, char **words)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } scenes[] = {{"clean", clean},
                  {"failures", failures},
                  {"shrink_to_nothing", shrink_to_nothing},
                  {"faults", faults},
                  {"crash", crash},
                  {"lose_many", lose_many},
                  {"open_by_freed_name", open_by_freed_name}};

    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        if (!strcmp(words[1], scenes[i].name))
            scenes[i].run();
    return 0;
}
