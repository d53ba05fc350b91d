// A random walk with calls through pointers. It needs no libc.
enum { SIZE = 1 << 16, STEPS = 100000 };

typedef unsigned long __attribute__((aligned(1), may_alias)) Unaligned;

static unsigned char memory[SIZE + sizeof(Unaligned)];

static unsigned long read_word(unsigned long place)
{
    return *(Unaligned *)&memory[place % SIZE];
}

static unsigned long write_word(unsigned long place)
{
    return *(Unaligned *)&memory[place % SIZE] = place;
}

static unsigned long count_up(unsigned long place)
{
    while (place % 7)
        memory[place++ % SIZE]++;
    return place;
}

static unsigned long (*volatile const actions[])(unsigned long) = {read_word, write_word, count_up};

void _start(void)
{
    unsigned long seed = 1;

    for (int step = 0; step < STEPS; step++)
        seed = seed * 6364136223846793005U + 1 + actions[(seed >> 60) % 3](seed >> 33);
#ifdef __aarch64__
    __asm__ volatile("mov x8, 93; mov x0, 0; svc 0");
#else
    __asm__ volatile("syscall" : : "a"(60), "D"(0));
#endif
}
