// Functions of a system header that are not inlined, and the lines that lead to them.
#define KEPT __attribute__((noinline)) static

static volatile long sink;
static volatile char rows[4096][64];

KEPT void walk(void);
KEPT void recur(int depth);
KEPT void pass_on(void);
KEPT void shared(void);
KEPT void pointed_to(void);
KEPT void either(void);

int main(int argc, char **argv)
{
    void (*volatile pointer)(void) = pointed_to;

    (void)argv;
    recur(3);     // recur
    pass_on();    // pass_on
    shared();     // shared
    shared();     // shared again
    pointed_to(); // pointed_to
    pointer();
    if (argc == 1) {
        either(); // either
        sink = 1;
    } else {
        sink = 2;
        either(); // or
    }
    return 0;
}

#line 1 "/usr/include/library.h"
#define WORK(times)                   \
    for (int i = 0; i < (times); i++) \
    sink += i

KEPT void walk(void)
{
    for (int i = 0; i < 40000; i++)
        sink += rows[i * 61 % 4096][0];
}

KEPT void recur(int depth)
{
    if (depth)
        recur(depth - 1);
    walk();
    WORK(1000);
}

KEPT void jumped_to(void)
{
    WORK(2000);
}

KEPT void pass_on(void)
{
    jumped_to();
}

KEPT void within_shared(void)
{
    WORK(3000);
}

KEPT void shared(void)
{
    within_shared();
    WORK(4000);
}

KEPT void pointed_to(void)
{
    WORK(5000);
}

KEPT void either(void)
{
    WORK(6000);
}
