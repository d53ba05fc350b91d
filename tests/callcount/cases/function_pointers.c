// One call site with three targets, and a jump table that is not a call.
// build: -O2
// calls: dispatch 600
// calls: red 300
// calls: green 200
// calls: blue 100
// calls: choose 600
// edge: dispatch red 300
// edge: dispatch green 200
// edge: dispatch blue 100
// edge: main choose 600
static volatile int sink;

__attribute__((noipa)) void red(void)
{
    sink += 1;
}

__attribute__((noipa)) void green(void)
{
    sink += 2;
}

__attribute__((noipa)) void blue(void)
{
    sink += 3;
}

__attribute__((noipa)) void dispatch(void (*target)(void))
{
    target();
    sink++;
}

__attribute__((noipa)) void choose(int which)
{
    switch (which) {
    case 0:
        sink += 7;
        break;
    case 1:
        sink ^= 5;
        break;
    case 2:
        sink -= 3;
        break;
    case 3:
        sink |= 8;
        break;
    case 4:
        sink &= 6;
        break;
    case 5:
        sink /= 2;
        break;
    }
}

int main(void)
{
    void (*const targets[])(void) = {red, red, red, green, green, blue};
    for (int i = 0; i < 600; i++) {
        dispatch(targets[i % 6]);
        choose(i % 6);
    }
    return 0;
}
