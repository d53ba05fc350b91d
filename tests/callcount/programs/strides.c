// One function, which misses the cache on one call path and hits it on the other.
enum { LINE = 64, READS = 4096 };

static volatile char memory[READS * LINE] __attribute__((aligned(LINE)));

static void scan(long stride)
{
    for (long i = 0; i < READS; i++)
        memory[i * stride]++;
}

static void sparse(void)
{
    scan(LINE);
}

static void dense(void)
{
    scan(1);
}

int main(void)
{
    sparse();
    dense();
    return 0;
}
