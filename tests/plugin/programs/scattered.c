// Compiled once for each UNIT. The code of its inlined calls lies in several ranges.
#define JOINED(a, b) a##b
#define NAMED(prefix, unit) JOINED(prefix, unit)

static volatile int cells[16], rounds = 40;

static inline __attribute__((always_inline)) void put(int value)
{
    if (__builtin_expect(value % 7 == 0, 0))
        cells[cells[0] & 15] = value;
    cells[value & 15] += value;
}

static inline __attribute__((always_inline)) void NAMED(fill_, UNIT)(int count)
{
    while (count--) {
        put(count);
        if (__builtin_expect(count == 3, 0))
            put(rounds);
    }
}

__attribute__((constructor)) static void start(void)
{
    NAMED(fill_, UNIT)(rounds);
    cells[1] = 0;
}

__attribute__((weak)) int main(void)
{
    return 0;
}
