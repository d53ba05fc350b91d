// The "#explain" records of several profiles, added up. See docs/explanations.md.
#pragma once

#include "base/inline_syntax.h"
#include "cli/read/explained_sharing.h"

// Zeroed at first.
typedef struct {
    size_t file_count; // Of those that had explanations.
    D1Shape d1;        // The first, or zeroed.
    ARRAY(struct ExplainedLine *) lines;
    Map places; // Gives an address to a file, a function and a chain.
    Map lines_by_place;
    ARRAY(ExplainData) data; // Each at its number less one.
    Map data_numbers;
    NameTable names;
    Map tallies; // By line and stride, or by line and data.
    ExplainedSharing sharing;
    Arena arena;
} ExplanationSum;

// Fails on a malformed record. CHAINS has the sum's, by the ids of the profile's.
void explanation_sum_add(ExplanationSum *sum, const Profile *profile,
                         const InlinedCall *const *chains);

void explanation_sum_write(InlineWriter *inlined, const ExplanationSum *sum);
void explanation_sum_free(ExplanationSum *sum);
