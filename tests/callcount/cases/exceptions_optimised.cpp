// Landing pads in cold parts, stack arguments, a throw through libc, and the unwinding of a thread.
// build: -O2 -pthread
// build: -O2 -pthread -static
// build: -Os -pthread -fcf-protection=full
// calls: attempt 20
// path: main;attempt;spread;through_library 20
// path: main;attempt;spread;cleanup 20
// path: main;attempt;recover 20
// calls: compare 20
// path: worker;leave;cleanup 1
// path: worker;cleanup 1
// path: main;after 20
#include <cstdlib>
#include <pthread.h>

#include "case.h"

extern "C" {

FUNCTION void cleanup()
{
    sink = 1;
}

FUNCTION void recover()
{
    sink = 2;
}

FUNCTION void after()
{
    sink = 3;
}

struct Guard {
    __attribute__((always_inline)) ~Guard()
    {
        cleanup();
    }
};

FUNCTION int compare(const void *, const void *)
{
    throw 1;
}

FUNCTION void through_library()
{
    int items[2] = {};
    qsort(items, 2, sizeof *items, compare);
}

FUNCTION void spread(int, int, int, int, int, int, int, int, int)
{
    Guard guard;
    through_library();
}

FUNCTION void attempt()
{
    try {
        spread(1, 2, 3, 4, 5, 6, 7, 8, 9);
    } catch (int) {
        recover();
    }
}

FUNCTION void leave()
{
    Guard guard;
    pthread_exit(nullptr);
}

FUNCTION void *worker(void *)
{
    Guard guard;
    leave();
    return nullptr;
}

} // extern "C"

int main()
{
    pthread_t thread;

    for (int i = 0; i < 20; i++) {
        attempt();
        after();
    }
    pthread_create(&thread, nullptr, worker, nullptr);
    return pthread_join(thread, nullptr);
}
