// Finds the name that a mistyped word was meant to be.
#pragma once

#include "base/text.h"

enum { SPELLING_LONGEST = 64, SPELLING_MOST_EDITS = 2, SPELLING_LEAST_ABBREVIATION = 3 };

// Start with {TYPED}, offer each name to spelling_consider, and read the result in closest.
typedef struct {
    const char *typed;   // Leading dashes and anything from an equals sign on do not count.
    const char *closest; // NULL while no name is close enough.
    size_t edits;
} Spelling;

typedef struct {
    char letters[SPELLING_LONGEST];
    size_t length;
} SpellingStem;

static inline SpellingStem spelling_stem(const char *word)
{
    SpellingStem stem = {.length = 0};

    while (*word == '-')
        word++;
    for (; *word && *word != '=' && stem.length < SPELLING_LONGEST; word++)
        stem.letters[stem.length++] =
            (char)(*word >= 'A' && *word <= 'Z' ? *word - 'A' + 'a' : *word);
    return stem;
}

// An edit adds, drops or replaces a letter, or swaps two neighbours.
static inline size_t spelling_edits(const SpellingStem *from, const SpellingStem *to)
{
    uint8_t edits[SPELLING_LONGEST + 1][SPELLING_LONGEST + 1];
    const char *a = from->letters, *b = to->letters;

    for (size_t i = 0; i <= from->length; i++) {
        for (size_t j = 0; j <= to->length; j++) {
            size_t least = i + j;
            if (i && j) {
                least = min_u64(edits[i - 1][j], edits[i][j - 1]) + 1U;
                least = min_u64(least, edits[i - 1][j - 1] + (size_t)(a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = min_u64(least, edits[i - 2][j - 2] + 1U);
            edits[i][j] = (uint8_t)least;
        }
    }
    return edits[from->length][to->length];
}

static inline bool spelling_abbreviates(const SpellingStem *start, const SpellingStem *whole)
{
    size_t same = 0;

    while (same < min_u64(start->length, whole->length) &&
           start->letters[same] == whole->letters[same])
        same++;
    return same == start->length && same >= SPELLING_LEAST_ABBREVIATION;
}

// Of names that are equally close, the first one stays.
static inline void spelling_consider(Spelling *spelling, const char *name)
{
    SpellingStem typed = spelling_stem(spelling->typed), known = spelling_stem(name);
    size_t edits = spelling_edits(&typed, &known);

    // Two edits would turn any short word into any other.
    bool is_slip = edits <= SPELLING_MOST_EDITS && 3 * edits <= max_u64(typed.length, known.length);
    if ((is_slip || spelling_abbreviates(&typed, &known)) &&
        (!spelling->closest || edits < spelling->edits))
        *spelling = (Spelling){spelling->typed, name, edits};
}
