#include "cli/flame/palette.h"

#include "base/compiler.h"
#include "cli/compare/change_text.h"

enum { UNCHANGED = NAME_COLOURS + SHADES };

unsigned palette_of_name(const char *name)
{
    uint64_t hash = 0;

    for (; *name; name++)
        hash = hash_pair(hash, (unsigned char)*name);
    return (unsigned)(hash >> 32) % NAME_COLOURS;
}

unsigned palette_of_change(uint64_t before, uint64_t after)
{
    // The parts of the larger count, in percent, at which a change earns a deeper shade.
    static const unsigned steps[SHADES - 1] = {2, 10, 40, 100};
    unsigned __int128 hundredfold = (unsigned __int128)change_size(before, after) * 100;
    unsigned shade = before != after;

    while (shade && shade < SHADES &&
           hundredfold >= (unsigned __int128)max_u64(before, after) * steps[shade - 1])
        shade++;
    return after > before ? UNCHANGED + shade : UNCHANGED - shade;
}

unsigned palette_rgb(unsigned colour)
{
    // Dark text can be read on all of them.
    static const unsigned changes[CHANGE_COLOURS] = {
        0x4f94e8, 0x7aaff0, 0xa3c8f5, 0xc4dbf7, 0xdbe6f3, 0xe4e4e4,
        0xf3e0dd, 0xf9ccc5, 0xf8ada2, 0xf58a7b, 0xef6351,
    };

    if (colour >= NAME_COLOURS)
        return changes[colour - NAME_COLOURS];
    return (240 + colour) << 16 | (135 + colour * 7) << 8 | (90 + colour % 3 * 16);
}
