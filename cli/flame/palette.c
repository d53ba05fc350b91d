#include "cli/flame/palette.h"

#include "base/compiler.h"
#include "cli/compare/change_text.h"

enum { ORDINARY, KERNEL, INLINED };

unsigned palette_of_name(const char *name, FrameMarks marks)
{
    unsigned range = marks & MARK_KERNEL ? KERNEL : marks & MARK_INLINED ? INLINED : ORDINARY;
    uint64_t hash = 0;

    for (; *name; name++)
        hash = hash_pair(hash, (unsigned char)*name);
    return range * TONES + (unsigned)(hash >> 32) % TONES;
}

unsigned palette_of_change(uint64_t before, uint64_t after)
{
    static const unsigned steps[SHADES - 1] = {PALETTE_STEPS};
    unsigned __int128 hundredfold = (unsigned __int128)change_size(before, after) * 100;
    unsigned shade = before != after;

    while (shade && shade < SHADES &&
           hundredfold >= (unsigned __int128)max_u64(before, after) * steps[shade - 1])
        shade++;
    return after > before ? UNCHANGED_COLOUR + shade : UNCHANGED_COLOUR - shade;
}

unsigned palette_rgb(unsigned colour)
{
    // Dark text can be read on all of them.
    static const unsigned changes[CHANGE_COLOURS] = {
        0x4f94e8, 0x7aaff0, 0xa3c8f5, 0xc4dbf7, 0xdbe6f3, 0xe4e4e4,
        0xf3e0dd, 0xf9ccc5, 0xf8ada2, 0xf58a7b, 0xef6351,
    };
    unsigned tone = colour % TONES;

    switch (colour / TONES) {
    case ORDINARY: // From orange to gold.
        return (240 + tone) << 16 | (135 + tone * 6) << 8 | (90 + tone % 3 * 16);
    case KERNEL: // Sea green.
        return (96 + tone * 4) << 16 | (196 + tone * 2) << 8 | (172 + tone % 3 * 10);
    case INLINED: // Sand.
        return (230 + tone) << 16 | (212 + tone) << 8 | (160 + tone % 3 * 10);
    default:
        return changes[colour - NAME_COLOURS];
    }
}
