// Cold parts that recurse, make a tail call, run before the frame exists, or have no frame.
// build: -O2 -freorder-blocks-and-partition
// build: -O3 -freorder-blocks-and-partition -fno-omit-frame-pointer
// calls: recurses 110
// edge: recurses recurses 10
// edge: recurses rare 10
// path: main;ends_coldly;rare 10
// path: main;frameless 100
// path: main;late_frame;rare 10
// calls: recurses.cold 0
// calls: ends_coldly.cold 0
// calls: frameless.cold 0
// calls: late_frame.cold 0
#include "case.h"

FUNCTION __attribute__((cold)) void rare(void)
{
    sink--;
}

FUNCTION void recurses(int i)
{
    if (i % 10 == 0) {
        rare();
        recurses(1);
    }
    sink += i;
}

FUNCTION void ends_coldly(int i)
{
    sink += i;
    if (i % 10 == 0) {
        sink = 3;
        rare();
    }
}

FUNCTION void frameless(int i)
{
    if (i % 10 == 0) {
    unlikely:
        __attribute__((cold, unused));
        sink = i;
    }
    for (int round = 0; round < i; round++)
        sink += round;
}

FUNCTION int late_frame(int i)
{
    if (i % 10)
        return 0;
    rare();
    return sink;
}

int main(void)
{
    for (int i = 0; i < 100; i++) {
        recurses(i);
        ends_coldly(i);
        frameless(i);
        late_frame(i);
    }
    return 0;
}
