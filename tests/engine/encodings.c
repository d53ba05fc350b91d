#include "tests/engine/encodings.h"

#include <string.h>

#include "tests/support/unit.h"

typedef struct {
    uint64_t seed;
    void (*visit)(uint8_t code[ENCODING_BYTES]);
    uint8_t code[ENCODING_BYTES];
    unsigned length;
} Walk;

// Takes a digit off a number of mixed radix.
static unsigned take(unsigned *number, unsigned radix)
{
    unsigned digit = *number % radix;

    *number /= radix;
    return digit;
}

static unsigned draw(Walk *walk, unsigned limit)
{
    return random_below(&walk->seed, limit);
}

// Most instructions are valid only with the usual value of a field.
static unsigned draw_seldom(Walk *walk, unsigned limit)
{
    return draw(walk, 4) == 0 ? draw(walk, limit) : 0;
}

static void put(Walk *walk, unsigned byte)
{
    walk->code[walk->length++] = byte;
}

static void start(Walk *walk)
{
    static const uint8_t prefixes[] = {0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65, 0x67,
                                       0x67, 0xf0, 0x66, 0xf2, 0xf3, 0x48};

    for (size_t i = 0; i < ENCODING_BYTES; i += sizeof(uint64_t)) {
        uint64_t word = random_next(&walk->seed);

        memcpy(walk->code + i, &word, sizeof word);
    }
    walk->length = 0;
    for (unsigned count = draw_seldom(walk, draw(walk, 16) ? 3 : 15); count > 0; count--)
        put(walk, prefixes[draw(walk, COUNT_OF(prefixes))]);
}

// REST counts through 2 modes, 8 values of reg and 256 opcodes.
enum { ENDINGS = 2 * 8 * 256 };

static void finish(Walk *walk, unsigned rest, unsigned rm)
{
    unsigned mode = take(&rest, 2) ? 3 : draw(walk, 3), reg = take(&rest, 8);

    put(walk, rest);
    put(walk, mode << 6 | reg << 3 | rm);
    if (draw(walk, 4) == 0)
        put(walk, draw(walk, 8) << 5 | draw(walk, 2)); // The counts at which shifts differ.
    walk->visit(walk->code);
}

// Half of them have a SIB byte, as a gather must.
static unsigned draw_rm(Walk *walk)
{
    return draw(walk, 2) ? 4 : draw(walk, 8);
}

static void walk_legacy(Walk *walk)
{
    for (unsigned i = 0; i < 2 * 3 * 2 * 4 * 8 * ENDINGS; i++) {
        unsigned rest = i;
        unsigned is_narrow = take(&rest, 2), repeat = take(&rest, 3), is_wide = take(&rest, 2);
        unsigned map = take(&rest, 4), rm = take(&rest, 8);

        start(walk);
        if (is_narrow)
            put(walk, 0x66);
        if (repeat)
            put(walk, 0xf1 + repeat);
        if (is_wide || draw(walk, 2))
            put(walk, 0x40 | is_wide << 3 | draw(walk, 8));
        if (map > 0)
            put(walk, 0x0f);
        if (map > 1)
            put(walk, map == 2 ? 0x38 : 0x3a);
        finish(walk, rest, rm);
    }
}

static void walk_vex(Walk *walk)
{
    for (unsigned i = 0; i < 8 * 2 * 5 * ENDINGS; i++) {
        unsigned rest = i;
        unsigned length_and_prefix = take(&rest, 8), top_bit = take(&rest, 2), map = take(&rest, 5);

        start(walk);
        put(walk, map == 0 ? 0xc5 : 0xc4);
        if (map > 0)
            put(walk, (7 ^ draw_seldom(walk, 8)) << 5 | (map < 4 ? map : draw(walk, 32)));
        put(walk, top_bit << 7 | (15 ^ draw_seldom(walk, 16)) << 3 | length_and_prefix);
        finish(walk, rest, draw_rm(walk));
    }
}

static void walk_evex(Walk *walk)
{
    static const uint8_t maps[] = {1, 2, 3, 5, 6};

    for (unsigned i = 0; i < COUNT_OF(maps) * 4 * 2 * 8 * ENDINGS; i++) {
        unsigned rest = i;
        unsigned map = maps[take(&rest, COUNT_OF(maps))], prefix = take(&rest, 4);
        unsigned is_wide = take(&rest, 2), length_and_broadcast = take(&rest, 8);
        bool is_sound = draw(walk, 16);

        start(walk);
        put(walk, 0x62);
        put(walk, (15 ^ draw_seldom(walk, 16)) << 4 | (is_sound ? map : draw(walk, 16)));
        put(walk, is_wide << 7 | (15 ^ draw_seldom(walk, 16)) << 3 |
                      (is_sound || draw(walk, 2)) << 2 | prefix);
        put(walk, draw_seldom(walk, 2) << 7 | length_and_broadcast << 4 |
                      !draw_seldom(walk, 2) << 3 | (draw(walk, 2) ? draw(walk, 8) : 0));
        finish(walk, rest, draw_rm(walk));
    }
}

void for_each_encoding(uint64_t seed, void (*visit)(uint8_t code[ENCODING_BYTES]))
{
    Walk walk = {.seed = seed, .visit = visit};

    walk_legacy(&walk);
    walk_vex(&walk);
    walk_evex(&walk);
}
