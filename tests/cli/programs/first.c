// With second.c: two static functions of one name, and a function with code from a header.
#include "step.h"

void enter_second(void);

static volatile int counter;

static void namesake(void)
{
    counter = 1;
}

static void mixed(void)
{
    for (int i = 0; i < 1000; i++)
        step(&counter);
}

int main(void)
{
    for (int i = 0; i < 3; i++)
        namesake();
    mixed();
    enter_second();
    return 0;
}
