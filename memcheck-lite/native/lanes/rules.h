// How undefined bits pass through the operations of decode_lanes.h. The words "sound" and "exact"
// mean what they do in uninit/rules/rules.h.
#pragma once

#include "engine/x86/decode_lanes.h"
#include "plugin/native/vector.h"

typedef struct {
    Vector contents, bits;
} LaneValue;

// A bit for each lane.
typedef struct {
    uint64_t selected, undefined;
} LaneMask;

typedef struct {
    LaneInstruction form;
    LaneMask mask;
    LaneValue sources[MOST_LANE_SOURCES];
} LaneInputs;

// Gives the bits of each lane, whatever the mask. RESULT starts clear, and may be left with bits
// above the lanes. A result that has a bit for each lane is given as the signs of the lanes.
typedef void LaneRule(const LaneInputs *in, Vector *result);

static inline const LaneValue *last_source(const LaneInputs *in)
{
    return &in->sources[in->form.source_count - 1];
}

static inline unsigned result_bytes(const LaneInstruction *form)
{
    return (unsigned)form->lane_size * form->lane_count;
}

// Exact.
LaneRule move_copy, move_broadcast, move_broadcast_mask, move_spread_mask, move_resize;
LaneRule move_extract, move_insert, move_insert_float, move_high_to_low, move_interleave;
LaneRule move_shuffle, move_shuffle_pairs, move_shuffle_words, move_align, move_align_blocks;
LaneRule move_shift_blocks, move_compress, move_expand, move_join_masks;

// Exact while the selectors are defined. Else the lanes that they select for are undefined.
LaneRule select_lanes, select_lanes_of_two, select_within_blocks, select_bits, select_bytes_of_bits;
LaneRule select_shifted, select_field;

// Exact.
LaneRule decide_logic, decide_tests, decide_mask_tests, decide_comparisons, decide_conflicts;
LaneRule decide_mask_sum;

// For a minimum or a maximum: a lane is wholly defined exactly when it cannot vary.
LaneRule decide_extremes;

static inline bool is_comparison(const LaneInstruction *form)
{
    return form->operation == LANES_TEST ||
           (form->operation >= LANES_COMPARE_SIGNED && form->operation <= LANES_COMPARE_FLOATS);
}

// Whether a comparison gives true in a lane, for the present contents and without its mask.
bool comparison_may_hold(const LaneInputs *in, unsigned lane);

// A lane is wholly undefined if any bit that it is made from is.
LaneRule compute_parts, compute_float_comparisons, compute_float_flags, compute_conversions;
LaneRule compute_packed_blocks, compute_packed_whole, compute_low_products;
LaneRule compute_carryless_products, compute_transformed_bytes, compute_hash, compute_intersection;
