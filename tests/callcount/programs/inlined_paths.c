// Inlined functions whose cost depends on the path. Each spends a known number of instructions.
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

#define INLINED static inline __attribute__((always_inline))
#define CALLED __attribute__((noinline))
#define SPEND(count) __asm__ volatile(".rept " #count "; nop; .endr")

static char large[1 << 20], small[64];
static sigjmp_buf recovery;

CALLED void leaf(void)
{
    SPEND(1000);
}

INLINED void left(void)
{
    SPEND(100);
    leaf();
}

INLINED void right(void)
{
    SPEND(300);
    leaf();
}

CALLED void choose(int goes_left)
{
    if (goes_left)
        left();
    else
        right();
    SPEND(1);
}

// More mixes than one group holds.
#define CASE(number)                 \
    INLINED void case_##number(void) \
    {                                \
        SPEND(number);               \
    }
#define CASES(each)                                                                               \
    each(11) each(12) each(13) each(14) each(15) each(16) each(17) each(18) each(19) each(20)     \
        each(21) each(22) each(23) each(24) each(25) each(26) each(27) each(28) each(29) each(30) \
            each(31) each(32) each(33) each(34) each(35) each(36) each(37) each(38) each(39)      \
                each(40) each(41) each(42) each(43) each(44) each(45) each(46)
#define RUN_IF_CHOSEN(number) \
    if (*chosen == (number))  \
        case_##number();
CASES(CASE)

CALLED void dispatch(volatile int *chosen){CASES(RUN_IF_CHOSEN)}

INLINED void fill(char *bytes, size_t count)
{
    __asm__ volatile("rep stosb" : "+D"(bytes), "+c"(count) : "a"(0) : "memory");
}

CALLED void clear(char *bytes, size_t count)
{
    fill(bytes, count);
}

INLINED void stumble(const volatile char *address)
{
    SPEND(7);
    __asm__ volatile("cmpb $0, (%0)" : : "r"(address));
    SPEND(50);
}

CALLED void touch(const volatile char *address)
{
    stumble(address);
}

INLINED void load(const volatile char *bytes, size_t mask, size_t i)
{
    (void)bytes[i & mask];
}

CALLED void scan(const char *bytes, size_t size)
{
    for (size_t i = 0; i < sizeof large; i += 64)
        load(bytes, size - 1, i);
}

CALLED void evaluate(const char *text);

INLINED void add(const char *text)
{
    evaluate(text);
    SPEND(2);
}

INLINED void multiply(const char *text)
{
    evaluate(text);
    SPEND(3);
}

void evaluate(const char *text)
{
    if (*text == '+')
        add(text + 1);
    else if (*text == '*')
        multiply(text + 1);
    else
        leaf();
    SPEND(1);
}

CALLED void one(void)
{
    for (int i = 0; i < 70000; i++) // The counters of blocks wrap.
        choose(1);
    for (int i = 11; i <= 46; i++)
        dispatch(&i);
    clear(large, 5000);
    touch(small);
    scan(small, sizeof small);
    SPEND(1);
}

CALLED void other(void)
{
    for (int i = 0; i < 5; i++) {
        choose(0);
        dispatch(&(int){46});
    }
    clear(small, 10);
    scan(large, sizeof large);
    if (!sigsetjmp(recovery, 1))
        touch(NULL);
}

static void recover(int number)
{
    siglongjmp(recovery, number);
}

int main(void)
{
    signal(SIGSEGV, recover);
    one();
    other();
    evaluate("*");
    evaluate("+*+");
    evaluate("+++");
    return 0;
}
