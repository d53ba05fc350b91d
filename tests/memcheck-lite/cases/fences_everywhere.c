// Fences on the stack, in static data and in thread-local storage. One on the stack ends with its
// frame, and one in a mapping with the mapping.
// build: -O1
// error: InvalidWrite on_stack
// error: InvalidWrite in_static_data
// error: InvalidWrite in_tls
// error: ClientCheck ask
// leak: definite=0 indirect=0 possible=0
#include <stddef.h>
#include <sys/mman.h>
#include <valgrind/memcheck.h>

static volatile char data[64];
static __thread volatile char local[64];

__attribute__((noipa)) void on_stack(void)
{
    volatile char buffer[256];
    VALGRIND_MAKE_MEM_NOACCESS(buffer + 32, 128);
    buffer[31] = 1;
    buffer[32] = 1;
}

__attribute__((noipa)) void reuse_stack(void)
{
    volatile char buffer[1024];
    for (int i = 0; i < 1024; i++)
        buffer[i] = 0;
    (void)buffer;
}

__attribute__((noipa)) void in_static_data(void)
{
    data[8] = 1;
}

__attribute__((noipa)) void in_tls(void)
{
    local[8] = 1;
}

__attribute__((noipa)) int ask(void)
{
    return VALGRIND_CHECK_MEM_IS_ADDRESSABLE(data, sizeof data) == (unsigned long)(data + 8);
}

static volatile char *map_page(void *place)
{
    return mmap(place, 4096, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS | (place ? MAP_FIXED : 0), -1, 0);
}

int main(void)
{
    in_static_data(); // Translated while nothing is fenced.
    in_tls();
    VALGRIND_MAKE_MEM_NOACCESS(data + 8, 1);
    VALGRIND_MAKE_MEM_NOACCESS(local + 8, 1);
    in_static_data();
    in_tls();
    on_stack();
    reuse_stack();

    volatile char *page = map_page(NULL);
    VALGRIND_MAKE_MEM_NOACCESS(page, 4096);
    map_page((void *)page)[0] = 1;

    size_t vast = (size_t)1 << 35;
    char *reserved =
        mmap(NULL, vast, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    VALGRIND_MAKE_MEM_NOACCESS(reserved, vast);
    mprotect(reserved, 4096, PROT_READ | PROT_WRITE);
    *(volatile char *)reserved = 1;

    VALGRIND_DISABLE_ADDR_ERROR_REPORTING_IN_RANGE(data, sizeof data);
    data[8] = 2;
    VALGRIND_ENABLE_ADDR_ERROR_REPORTING_IN_RANGE(data, sizeof data);
    return !ask();
}
