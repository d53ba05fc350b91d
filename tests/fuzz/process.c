// The linker sends the product's calls of each function NAME to __wrap_NAME here.
#pragma clang section data = "" bss = ""

#include "tests/fuzz/process.h"

#include <errno.h>
#include <fcntl.h>
#include <sanitizer/allocator_interface.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/compiler.h"
#include "cli/support/files.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names.
extern char __start_product_data[], __stop_product_data[];
extern char __start_product_bss[], __stop_product_bss[];

__attribute__((noreturn)) void __real_exit(int status);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
int __real_open(const char *path, int flags, ...);
FILE *__real_fopencookie(void *cookie, const char *mode, cookie_io_functions_t functions);
int __real_fclose(FILE *stream);

// Not an ARRAY, whose memory would be noted as the product's.
typedef struct {
    void **items;
    size_t count, capacity;
} Notes;

static _Thread_local bool is_running;
static jmp_buf ending;
static int exit_status;
static Notes blocks, streams;

static void *note(Notes *notes, void *item)
{
    if (!is_running)
        return item;
    if (notes->count == notes->capacity) {
        notes->capacity = 2 * notes->capacity + 1;
        notes->items = __real_realloc(notes->items, notes->capacity * sizeof item);
    }
    notes->items[notes->count++] = item;
    return item;
}

void __wrap_exit(int status)
{
    if (!is_running)
        __real_exit(status);
    exit_status = status;
    longjmp(ending, 1);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return note(&blocks, __real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    return note(&blocks, __real_realloc(block, size));
}

// An input names source files. Only those of the scratch folder may be read.
int __wrap_open(const char *path, int flags, ...)
{
    va_list rest;

    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (is_running && (*path == '/' || strstr(path, "..")) && strcmp(path, "/dev/null") != 0 &&
        strcmp(files_base_name(path), "input") != 0) {
        errno = ENOENT;
        return -1;
    }
    return __real_open(path, flags, mode);
}

FILE *__wrap_fopencookie(void *cookie, const char *mode, cookie_io_functions_t functions)
{
    return note(&streams, __real_fopencookie(cookie, mode, functions));
}

int __wrap_fclose(FILE *stream)
{
    for (size_t i = streams.count; is_running && i-- > 0;)
        if (streams.items[i] == stream)
            streams.items[i] = streams.items[--streams.count];
    return __real_fclose(stream);
}

// ASan's memcpy would object to the gaps between the variables.
__attribute__((no_sanitize("address", "undefined", "coverage"), noinline)) static void
copy_unchecked(volatile void *to, const void *from, size_t size)
{
    typedef char Chunk __attribute__((vector_size(16), aligned(1)));
    size_t done = 0;

    for (; done + sizeof(Chunk) <= size; done += sizeof(Chunk))
        *(volatile Chunk *)((volatile char *)to + done) =
            *(const Chunk *)((const char *)from + done);
    for (; done < size; done++)
        ((volatile char *)to)[done] = ((const char *)from)[done];
}

static void reset_variables(void)
{
    static char *first_data, *zeros;
    size_t data_size = (size_t)(__stop_product_data - __start_product_data);
    size_t bss_size = (size_t)(__stop_product_bss - __start_product_bss);

    if (!first_data) {
        first_data = malloc(data_size);
        zeros = calloc(1, bss_size);
        copy_unchecked(first_data, __start_product_data, data_size);
    }
    copy_unchecked(__start_product_data, first_data, data_size);
    copy_unchecked(__start_product_bss, zeros, bss_size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void release(int first_descriptor)
{
    while (streams.count) {
        FILE *stream = streams.items[--streams.count];
        __fpurge(stream);
        fclose(stream);
    }
    while (blocks.count) {
        void *block = blocks.items[--blocks.count];
        if (block && __sanitizer_get_ownership(block))
            free(block);
    }
    closefrom(first_descriptor);
}

int process_run(Main *entry, int argc, char **argv)
{
    int first_descriptor = dup(STDIN_FILENO);

    reset_variables();
    is_running = true;
    if (!setjmp(ending))
        exit_status = entry(argc, argv);
    is_running = false;
    release(first_descriptor);
    return exit_status;
}
