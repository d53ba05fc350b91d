// The unwinder finds the program's own return addresses.
#include "scene.h"

#include <execinfo.h>
#include <stdexcept>

static int destroyed;

struct Guard {
    ~Guard()
    {
        destroyed++;
    }
};

FUNCTION static void descend(int depth, void (*at_bottom)())
{
    Guard guard;

    if (depth)
        descend(depth - 1, at_bottom);
    else
        at_bottom();
}

static void catch_from(void (*thrower)())
{
    for (int depth = 0; depth < 40; depth++) {
        try {
            descend(depth, thrower);
        } catch (const std::runtime_error &error) {
            printf("%s after %d\n", error.what(), destroyed);
        }
    }
}

SCENE(exceptions_unwind)
{
    catch_from([] { throw std::runtime_error("thrown"); });
}

SCENE(exceptions_leave_a_handler)
{
    struct sigaction action = {};

    action.sa_handler = [](int) { throw std::runtime_error("faulted"); };
    action.sa_flags = SA_NODEFER;
    sigaction(SIGSEGV, &action, nullptr);
    catch_from([] { *(volatile char *)map_at(0, PAGE, PROT_NONE) = 1; });
}

SCENE(backtrace)
{
    descend(3, [] {
        void *frames[5];
        SHOW(backtrace(frames, 5));
        for (void *frame : frames)
            SHOW((char *)frame - (char *)descend);
    });
}
