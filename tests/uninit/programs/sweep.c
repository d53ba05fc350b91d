// sweep defined|undefined: runs each piece of code that test_sweep.py wrote, and prints digests
// of the registers and memory that it leaves, and after a "/" of their definedness.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

enum { WORDS = 256, REGISTER_WORDS = 64 };

typedef struct {
    const char *name;
    void (*run)(uint64_t *state);
} Piece;

extern const Piece pieces[], pieces_end[];

static _Alignas(64) uint64_t start[WORDS], state[WORDS];
static uint64_t in_memory[WORDS], scattered[WORDS], everything[WORDS];

static uint64_t value_digest, definedness_digest;

static void add_to(uint64_t *digest, const uint64_t *words)
{
    for (int i = 0; i < WORDS; i++)
        *digest = (*digest ^ *digest >> 29 ^ words[i]) * 0x9e3779b97f4a7c15;
}

static void run(const Piece *piece, const uint64_t *undefined_bits)
{
    static uint64_t left_undefined[WORDS];

    memcpy(state, start, sizeof state);
    if (undefined_bits)
        (void)VALGRIND_SET_VBITS(state, undefined_bits, sizeof state);
    piece->run(state);
    (void)VALGRIND_GET_VBITS(state, left_undefined, sizeof state);
    VALGRIND_MAKE_MEM_DEFINED(state, sizeof state);
    add_to(&value_digest, state);
    add_to(&definedness_digest, left_undefined);
}

int main(int argc, char **argv)
{
    int undefines = strcmp(argv[1], "undefined") == 0;

    for (int i = 0; i < WORDS; i++) {
        start[i] = (uint64_t)random() << 33 ^ (uint64_t)random();
        scattered[i] = random() % 3 ? 0 : 0x81ULL << random() % 64;
        in_memory[i] = i < REGISTER_WORDS ? 0 : 0x10ULL << random() % 60;
        everything[i] = UINT64_MAX;
    }
    for (const Piece *piece = pieces; piece < pieces_end; piece++) {
        value_digest = definedness_digest = 0;
        run(piece, NULL);
        run(piece, undefines ? in_memory : NULL);
        run(piece, undefines ? scattered : NULL);
        run(piece, undefines ? everything : NULL);
        printf("%s: %lx / %lx\n", piece->name, value_digest, definedness_digest);
    }
    return 0;
}
