// Nested loops, a leaf shared by two callers, and a function that never runs.
// build: -O2
// calls: main 1
// calls: row 100
// calls: cell 3707
// calls: never 0
// edge: main row 100
// edge: row cell 3700
// edge: main cell 7
static volatile int sink;

__attribute__((noipa)) void cell(void)
{
    sink++;
}

__attribute__((noipa)) void never(void)
{
    sink--;
}

__attribute__((noipa)) void row(void)
{
    for (int i = 0; i < 37; i++)
        cell();
}

int main(void)
{
    for (int i = 0; i < 100; i++)
        row();
    for (int i = 0; i < 7; i++)
        cell();
    if (sink < 0)
        never();
    return 0;
}
