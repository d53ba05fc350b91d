// Direct and indirect tail calls: the function that jumps is the caller.
// build: -O2
// calls: first 100
// calls: second 100
// calls: third 100
// calls: after 100
// edge: main first 100
// edge: first second 100
// edge: second third 100
// edge: main after 100
static volatile int sink;

__attribute__((noipa)) int third(int x)
{
    return x + 3;
}

static int (*volatile next_step)(int) = third;

__attribute__((noipa)) int second(int x)
{
    return next_step(x + 2);
}

__attribute__((noipa)) int first(int x)
{
    return second(x + 1);
}

__attribute__((noipa)) void after(int x)
{
    sink = x;
}

int main(void)
{
    for (int i = 0; i < 100; i++)
        after(first(i));
    return 0;
}
