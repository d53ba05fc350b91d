// Runs each instruction that test_definedness.py wrote, on undefined operands. Prints how many
// Valgrind could decode, and a digest of their results.
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

enum { WORDS = 12 };

// Each is followed by a return.
extern const uint32_t instructions[], instructions_end[];

// Fills the registers and the flags from STATE, calls the code, and stores x0 to x3 and v0 to v3.
static void run(uint64_t *state, const uint32_t *code)
{
    register uint64_t *place __asm__("x19") = state;
    register const uint32_t *target __asm__("x20") = code;

    __asm__(".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,21,22,23,24,25,26,27,28\n"
            "ldr x\\n, [x19, \\n %% 4 * 8]; ldr q\\n, [x19, 32 + \\n %% 4 * 16]; .endr\n"
            ".irp n, 19,20,29,30,31; ldr q\\n, [x19, 32]; .endr\n"
            "str x29, [sp, -16]!; mov x29, x0; cmp x0, x1; blr x20; ldr x29, [sp], 16\n"
            "cset x4, ge; eor x3, x3, x4; stp x0, x1, [x19]; stp x2, x3, [x19, 16]\n"
            "stp q0, q1, [x19, 32]; stp q2, q3, [x19, 64]"
            :
            : "r"(place), "r"(target)
            : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12",
              "x13", "x14", "x15", "x16", "x17", "x18", "x21", "x22", "x23", "x24", "x25", "x26",
              "x27", "x28", "x30", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9",
              "v10", "v11", "v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21",
              "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31", "cc", "memory");
}

static sigjmp_buf refusal;

static void refuse(int number)
{
    siglongjmp(refusal, number);
}

static uint64_t random_word(void)
{
    return (uint64_t)random() << 42 ^ (uint64_t)random() << 21 ^ (uint64_t)random();
}

int main(void)
{
    static uint64_t state[WORDS], digest, decoded;

    signal(SIGILL, refuse);
    for (const uint32_t *volatile code = instructions; code < instructions_end; code += 2) {
        for (int word = 0; word < WORDS; word++)
            state[word] = random_word();
        VALGRIND_MAKE_MEM_UNDEFINED(state, sizeof state);
        if (sigsetjmp(refusal, 1))
            continue;
        run(state, code);
        VALGRIND_MAKE_MEM_DEFINED(state, sizeof state);
        for (int word = 0; word < WORDS; word++)
            digest = (digest ^ digest >> 29 ^ state[word]) * 0x9e3779b97f4a7c15;
        decoded++;
    }
    printf("%lu %lx\n", decoded, digest);
    return 0;
}
