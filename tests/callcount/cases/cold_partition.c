// A jump to work.cold and back is not a call, and calls made there belong to work.
// build: -O2 -freorder-blocks-and-partition
// calls: work 100
// calls: work.cold 0
// calls: rare 10
// calls: common 100
// edge: main work 100
// edge: work rare 10
// edge: work common 100
static volatile int sink;

__attribute__((noipa, cold)) void rare(void)
{
    sink--;
}

__attribute__((noipa)) void common(void)
{
    sink++;
}

__attribute__((noipa)) void work(int i)
{
    if (i % 10 == 0) {
        rare();
        sink = i;
    }
    for (int round = 0; round < 4; round++)
        sink += round;
    common();
    sink++;
}

int main(void)
{
    for (int i = 0; i < 100; i++)
        work(i);
    return 0;
}
