// With PLUGIN, a library; without, a program that loads it into namespaces of its own.
#define _GNU_SOURCE
#include <assert.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef PLUGIN
char *join(const char *text)
{
    char *joined;
    volatile size_t too_much = (size_t)1 << 61;

    errno = 0;
    assert(!malloc(too_much) && errno == ENOMEM);
    assert(asprintf(&joined, "%s/%zu", text, strlen(text)) > 0 && strrchr(joined, '/'));
    return joined;
}

void release(char *text)
{
    free(text);
}

void overflow(void)
{
    char *block = malloc(4);

    block[4] = 1;
    free(block);
}

void leak(void)
{
    strdup("twelve bytes");
}

#ifdef AUDITOR
static char *early;

unsigned la_version(unsigned version)
{
    early = strdup("before the preload");
    return version;
}

void la_preinit(void *cookie)
{
    free(early);
}
#endif
#else
static void use(void *plugin)
{
    char *(*join)(const char *) = dlsym(plugin, "join");
    void (*release)(char *) = dlsym(plugin, "release");
    char *ours = strdup("word"), *theirs = join(ours);

    assert(!strcmp(theirs, "word/4"));
    release(theirs);
    free(ours);
}

int main(int count, char **words)
{
    void *plugins[] = {dlopen(words[1], RTLD_NOW), dlmopen(LM_ID_NEWLM, words[1], RTLD_NOW),
                       dlmopen(LM_ID_NEWLM, words[1], RTLD_LAZY)};

    for (int i = 0; i < 3; i++)
        use(plugins[i]);
    dlclose(plugins[1]);
    void *again = dlmopen(LM_ID_NEWLM, words[1], RTLD_NOW);
    use(again);
    use(plugins[0]);
    ((void (*)(void))dlsym(plugins[2], "overflow"))();
    ((void (*)(void))dlsym(again, "leak"))();
    return 0;
}
#endif
