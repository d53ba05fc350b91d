// Stands before plugin/host.c, and makes one request larger than the core can ever meet.
//
// Only the first request from each place in the code counts. $FAIL_AT has the number of the one.
#include "base/host.h"

#include "base/text.h"
#include "plugin/core.h"

enum { MOST_PLACES = 4096 };

#define TOO_MUCH ((size_t)1 << 46)

static size_t size_to_ask(size_t size, const void *place)
{
    static const void *places[MOST_PLACES];
    static size_t count;
    uint64_t fail_at = 0;

    for (size_t i = 0; i < count; i++)
        if (places[i] == place)
            return size;
    tl_assert(count < MOST_PLACES);
    places[count++] = place;

    const char *text = VG_(getenv)("FAIL_AT");
    if (!text || !text_read_number(&text, &fail_at) || count != fail_at)
        return size;
    VG_(printf)("failing host: this is the request\n");
    return TOO_MUCH;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names.
__typeof__(host_alloc) __real_host_alloc, __wrap_host_alloc;
__typeof__(host_resize) __real_host_resize, __wrap_host_resize;

void *__wrap_host_alloc(size_t size)
{
    return __real_host_alloc(size_to_ask(size, __builtin_return_address(0)));
}

void *__wrap_host_resize(void *block, size_t size)
{
    return __real_host_resize(block, size_to_ask(size, __builtin_return_address(0)));
}
// NOLINTEND(bugprone-reserved-identifier)
