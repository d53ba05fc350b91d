#include "plugin/requests.h"

#include "plugin/dumps.h"
#include "plugin/monitor.h"
#include "plugin/region.h"

#include <valgrind.h>

// Fixed by the programs that are compiled with them. Valgrind 3.19 has no header for the first two.
enum {
    CACHEGRIND_START = 'C' << 24 | 'G' << 16,
    CACHEGRIND_STOP,
    CALLGRIND_DUMP = 'C' << 24 | 'T' << 16,
    CALLGRIND_ZERO,
    CALLGRIND_TOGGLE,
    CALLGRIND_DUMP_NAMED,
    CALLGRIND_START,
    CALLGRIND_STOP,
};

enum { LONGEST_DUMP_NAME = 4096 };

// NAME comes from the program, and may point anywhere.
static void dump_named(Addr name)
{
    static char trigger[LONGEST_DUMP_NAME];
    size_t length = VG_(sprintf)(trigger, "Client Request: ");

    for (; length < sizeof trigger - 1; name++) {
        if (!VG_(am_is_valid_for_client)(name, 1, VKI_PROT_READ) || !*(const char *)name)
            break;
        trigger[length++] = *(const char *)name;
    }
    trigger[length] = '\0';
    dumps_write(trigger);
}

static bool handle_region_request(ThreadId thread, UWord request)
{
    if (request == CACHEGRIND_START || request == CALLGRIND_START)
        region_set_instrumenting(thread, true);
    else if (request == CACHEGRIND_STOP || request == CALLGRIND_STOP)
        region_set_instrumenting(thread, false);
    else if (request == CALLGRIND_TOGGLE)
        region_toggle_collection(thread);
    else
        return false;
    return true;
}

static bool handle_dump_request(UWord request, UWord argument)
{
    if (request == CALLGRIND_DUMP)
        dumps_write("Client Request");
    else if (request == CALLGRIND_DUMP_NAMED)
        dump_named(argument);
    else if (request == CALLGRIND_ZERO)
        dumps_zero();
    else
        return false;
    return true;
}

static Bool handle_request(ThreadId thread, UWord *words, UWord *result)
{
    if (words[0] == VG_USERREQ__GDB_MONITOR_COMMAND) {
        *result = monitor_serve(thread, (const char *)words[1]);
        return *result != 0;
    }
    *result = 0;
    return handle_region_request(thread, words[0]) || handle_dump_request(words[0], words[1]);
}

void requests_init(void)
{
    VG_(needs_client_requests)(handle_request);
}
