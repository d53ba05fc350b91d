// random_words SEED COUNT: runs random instructions that compute in registers, each on undefined
// operands. Prints how many Valgrind could decode, and a digest of their results.
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <valgrind/memcheck.h>

enum { RETURN = 0xd65f03c0, WORDS = 12 };

// Loads x0 to x3, v0 to v3 and the flags, calls the code, and stores them.
void run(uint64_t *state, const uint32_t *code);
__asm__(".text; .balign 4; .type run, @function; run: stp x19, x30, [sp, -16]!; mov x19, x0;"
        "mov x16, x1; ldp x0, x1, [x19]; ldp x2, x3, [x19, 16]; ldp q0, q1, [x19, 32];"
        "ldp q2, q3, [x19, 64]; cmp x0, x1; blr x16; cset x4, ge; eor x3, x3, x4;"
        "stp x0, x1, [x19]; stp x2, x3, [x19, 16]; stp q0, q1, [x19, 32]; stp q2, q3, [x19, 64];"
        "ldp x19, x30, [sp], 16; ret; .size run, . - run");

static sigjmp_buf refusal;

static void refuse(int number)
{
    siglongjmp(refusal, number);
}

static uint64_t random_word(void)
{
    return (uint64_t)random() << 42 ^ (uint64_t)random() << 21 ^ (uint64_t)random();
}

// The groups of integer arithmetic, and of vector and floating-point arithmetic with fields that
// most of its encodings fix. The result and the first operand are among the first four registers.
static uint32_t random_instruction(void)
{
    static const uint32_t groups[][2] = {
        {0x1c000000, 0x10000000}, {0x0e000000, 0x0a000000}, {0x1f2c0000, 0x1a000000},
        {0x8f2c0400, 0x0e200400}, {0x8f2c0c00, 0x0e200000}, {0x8f2e0c00, 0x0e200800},
        {0x8f000400, 0x0f000400}, {0x8f0c0400, 0x0f000000}, {0x8f200000, 0x0e000000},
        {0x7f2c0000, 0x1e200000}, {0x7f20fc00, 0x1e200000}, {0xff207c00, 0x1e204000},
        {0xce000000, 0x4e000000}};
    const uint32_t *group = groups[random() % (sizeof groups / sizeof *groups)];

    return ((uint32_t)random_word() & ~group[0] & ~0x39cU) | group[1];
}

int main(int argc, char **argv)
{
    size_t count = strtoul(argv[argc - 1], NULL, 10);
    uint32_t *code = mmap(NULL, 8 * count, PROT_READ | PROT_WRITE | PROT_EXEC,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    static uint64_t state[WORDS], digest, decoded;

    srandom((unsigned)strtoul(argv[1], NULL, 10));
    for (size_t i = 0; i < count; i++) {
        code[2 * i] = random_instruction();
        code[2 * i + 1] = RETURN;
    }
    __builtin___clear_cache((char *)code, (char *)(code + 2 * count));
    signal(SIGILL, refuse);
    for (volatile size_t i = 0; i < count; i++) {
        for (int word = 0; word < WORDS; word++)
            state[word] = random_word();
        VALGRIND_MAKE_MEM_UNDEFINED(state, sizeof state);
        if (sigsetjmp(refusal, 1))
            continue;
        run(state, code + 2 * i);
        VALGRIND_MAKE_MEM_DEFINED(state, sizeof state);
        for (int word = 0; word < WORDS; word++)
            digest = (digest ^ digest >> 29 ^ state[word]) * 0x9e3779b97f4a7c15;
        decoded++;
    }
    printf("%lu %lx\n", decoded, digest);
    return 0;
}
