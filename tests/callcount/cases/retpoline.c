// Indirect calls through retpoline thunks, which enter their target with a ret.
// build: -O2 -mindirect-branch=thunk -fcf-protection=none
// calls: dispatch 100
// calls: red 75
// calls: green 25
// calls: leaf 100
// calls: after 100
// edge: main dispatch 100
// edge: red leaf 75
// edge: green leaf 25
// edge: dispatch after 100
static volatile int sink;

__attribute__((noipa)) int leaf(void)
{
    return 1;
}

__attribute__((noipa)) void red(void)
{
    sink += leaf();
}

__attribute__((noipa)) void green(void)
{
    sink -= leaf();
}

__attribute__((noipa)) void after(void) {}

__attribute__((noipa)) void dispatch(void (*target)(void))
{
    target();
    after();
    sink++;
}

int main(void)
{
    for (int i = 0; i < 100; i++)
        dispatch(i % 4 ? red : green);
    return 0;
}
