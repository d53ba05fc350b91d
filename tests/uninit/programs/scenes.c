// usage: scenes SCENE. Each scene has the faults that its name says, and no other.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "uses.h"

unsigned char *watched;

void branch(const int *value)
{
    BRANCH_ON(*value);
}

void from_heap(void)
{
    int *block = malloc(sizeof *block);

    branch(block);
    free(block);
}

void from_stack(void)
{
    int locals[64];

    branch(locals);
}

void from_request(void)
{
    static int marked;

    VALGRIND_MAKE_MEM_UNDEFINED(&marked, sizeof marked);
    branch(&marked);
}

void from_growth(void)
{
    int *block = realloc(calloc(1, sizeof *block), 64);

    branch(block + 8);
    free(block);
}

int *allocate_source(void)
{
    return malloc(64);
}

// The origin survives arithmetic, registers of both kinds, a library's copy, realloc and free.
void from_afar(void)
{
    int *source = realloc(allocate_source(), 5000), *other = malloc(64);
    double scaled = source[3] * 2.5;
    int rounded = (int)scaled + 1;

    free(source);
    memcpy(other + 1, &rounded, sizeof rounded);
    branch(other + 1);
    free(other);
}

void as_address(void)
{
    static char table[256];
    unsigned char *index = malloc(1);

    sink = table[*index];
    free(index);
}

void in_written_memory(void)
{
    char *block = malloc(10);
    int ends[2];

    pipe(ends);
    write(ends[1], memset(block, 0, 3), 10);
    free(block);
}

void in_argument(void)
{
    int *block = malloc(sizeof *block);

    close(*block | 0x40000000);
    free(block);
}

void in_check(void)
{
    char *block = malloc(10);

    VALGRIND_CHECK_MEM_IS_DEFINED(memset(block, 0, 4), 10);
    free(block);
}

void in_routine(void)
{
    char *text = malloc(2);

    text[1] = 0;
    sink = strlen(text);
    free(text);
}

void everything(void)
{
    from_heap();
    as_address();
    in_written_memory();
    in_argument();
    in_check();
    in_routine();
}

void repeatedly(void)
{
    for (int i = 0; i < 5; i++)
        from_heap();
}

void below_stack(void)
{
    __asm__ volatile("movb -1000(%%rsp), %%al; movb %%al, %0" : "=m"(sink) : : "rax");
    BRANCH_ON(sink); // What may not be read counts as defined.
}

void in_child(void)
{
    int *pair = malloc(2 * sizeof *pair);

    pair[0] = 1;
    if (fork() == 0) {
        BRANCH_ON(pair[0]);
        branch(pair + 1);
        _exit(0);
    }
    wait(NULL);
    free(pair);
}

void in_huge_block(void)
{
    size_t size = 4UL << 30;
    char *block = malloc(size), *zeroed = calloc(size, 1);
    struct rusage usage;

    block[size / 2] = 1;
    BRANCH_ON(block[size / 2] + zeroed[size / 2]);
    branch((int *)(block + size / 4));
    free(block);
    free(zeroed);
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld\n", usage.ru_maxrss / 1024);
}

void for_debugger(void)
{
    watched = malloc(4);
    watched[0] = 0x12;
    watched[1] |= 0x0f;
    watched[3] = 0x34;
    VALGRIND_MONITOR_COMMAND("v.set log_output");
    const char *commands[] = {"get_vbits %p 5",
                              "xb %p 4",
                              "check_memory defined %p 4",
                              "make_memory defined %p 3",
                              "get_vbits %p 4",
                              "make_memory undefined %p 1",
                              "get_vbits %p 4"};
    for (int i = 0; i < sizeof commands / sizeof *commands; i++) {
        char command[100];
        snprintf(command, sizeof command, commands[i], watched);
        VALGRIND_MONITOR_COMMAND(command);
    }
}

int main(int count, char **arguments)
{
    ((void (*)(void))dlsym(RTLD_DEFAULT, arguments[1]))();
    return 0;
}
