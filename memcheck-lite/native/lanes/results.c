#include "memcheck-lite/native/lanes/results.h"

enum { READS_CONTENTS = 1, PORTABLE = 2, PORTABLE_BY_IMMEDIATE = 4 };

// clang-format off
static const struct {
    LaneRule *rule;
    uint8_t traits;
} rules[LANE_OPERATION_COUNT] = {
    [LANES_COPY] = {move_copy, PORTABLE},
    [LANES_BLEND] = {move_copy, 0},
    [LANES_BROADCAST] = {move_broadcast, PORTABLE},
    [LANES_BROADCAST_MASK] = {move_broadcast_mask, 0},
    [LANES_SPREAD_MASK] = {move_spread_mask, 0},
    [LANES_SIGNS] = {move_copy, PORTABLE},
    [LANES_RESIZE] = {move_resize, PORTABLE},
    [LANES_SIGN_EXTEND] = {move_resize, PORTABLE},
    [LANES_EXTRACT] = {move_extract, PORTABLE},
    [LANES_INSERT] = {move_insert, PORTABLE},
    [LANES_INSERT_FLOAT] = {move_insert_float, PORTABLE},
    [LANES_EXTRACT_FIELD] = {select_field, READS_CONTENTS},
    [LANES_INSERT_FIELD] = {select_field, READS_CONTENTS},
    [LANES_HIGH_TO_LOW] = {move_high_to_low, PORTABLE},
    [LANES_INTERLEAVE] = {move_interleave, PORTABLE},
    [LANES_SHUFFLE] = {move_shuffle, PORTABLE},
    [LANES_SHUFFLE_PAIRS] = {move_shuffle_pairs, PORTABLE},
    [LANES_SHUFFLE_WORDS] = {move_shuffle_words, PORTABLE},
    [LANES_ALIGN] = {move_align, 0},
    [LANES_ALIGN_BLOCKS] = {move_align_blocks, PORTABLE},
    [LANES_SHIFT_BLOCKS_LEFT] = {move_shift_blocks, PORTABLE},
    [LANES_SHIFT_BLOCKS_RIGHT] = {move_shift_blocks, PORTABLE},
    [LANES_COMPRESS] = {move_compress, 0},
    [LANES_EXPAND] = {move_expand, 0},
    [LANES_JOIN_MASKS] = {move_join_masks, 0},
    [LANES_PERMUTE] = {select_lanes, READS_CONTENTS},
    [LANES_PERMUTE_TWO] = {select_lanes_of_two, READS_CONTENTS},
    [LANES_PERMUTE_BLOCKS] = {select_within_blocks, READS_CONTENTS},
    [LANES_SELECT_BYTES_OF_BITS] = {select_bytes_of_bits, READS_CONTENTS},
    [LANES_SELECT_BITS] = {select_bits, READS_CONTENTS},
    [LANES_SHIFT_LEFT] = {select_shifted, READS_CONTENTS | PORTABLE_BY_IMMEDIATE},
    [LANES_SHIFT_RIGHT] = {select_shifted, READS_CONTENTS | PORTABLE_BY_IMMEDIATE},
    [LANES_SHIFT_SIGNED] = {select_shifted, READS_CONTENTS | PORTABLE_BY_IMMEDIATE},
    [LANES_ROTATE_LEFT] = {select_shifted, READS_CONTENTS},
    [LANES_ROTATE_RIGHT] = {select_shifted, READS_CONTENTS},
    [LANES_FUNNEL_LEFT] = {select_shifted, READS_CONTENTS},
    [LANES_FUNNEL_RIGHT] = {select_shifted, READS_CONTENTS},
    [LANES_LOGIC] = {decide_logic, READS_CONTENTS | PORTABLE},
    [LANES_TEST] = {decide_tests, READS_CONTENTS},
    [LANES_TEST_MASKS] = {decide_mask_tests, READS_CONTENTS},
    [LANES_COMPARE_SIGNED] = {decide_comparisons, READS_CONTENTS | PORTABLE},
    [LANES_COMPARE_UNSIGNED] = {decide_comparisons, READS_CONTENTS},
    [LANES_COMPARE_FLOATS] = {compute_float_comparisons, PORTABLE},
    [LANES_BASIC_ARITHMETIC] = {compute_parts, PORTABLE},
    [LANES_OTHER_ARITHMETIC] = {compute_parts, 0},
    [LANES_MINIMUM] = {decide_extremes, READS_CONTENTS | PORTABLE},
    [LANES_MAXIMUM] = {decide_extremes, READS_CONTENTS | PORTABLE},
    [LANES_COMPARE_INTO_FLAGS] = {compute_float_flags, PORTABLE},
    [LANES_ADD_MASKS] = {decide_mask_sum, READS_CONTENTS},
    [LANES_CONVERT] = {compute_conversions, PORTABLE},
    [LANES_PACK] = {compute_packed_blocks, PORTABLE},
    [LANES_PACK_WHOLE] = {compute_packed_whole, 0},
    [LANES_MULTIPLY_LOW_HALVES] = {compute_low_products, 0},
    [LANES_MULTIPLY_CARRYLESS] = {compute_carryless_products, 0},
    [LANES_TRANSFORM_BYTES] = {compute_transformed_bytes, 0},
    [LANES_HASH] = {compute_hash, 0},
    [LANES_CONFLICT] = {decide_conflicts, READS_CONTENTS},
    [LANES_INTERSECT] = {compute_intersection, 0},
    [LANES_GATHER] = {move_copy, 0}, // Of the elements, once they are gathered.
};
// clang-format on

bool results_need_contents(const LaneInstruction *form)
{
    return rules[form->operation].traits & READS_CONTENTS ||
           (form->mask.bank && is_comparison(form));
}

bool results_are_portable(const LaneInstruction *form)
{
    unsigned enough = PORTABLE | (form->traits & LANES_TAKE_IMMEDIATE ? PORTABLE_BY_IMMEDIATE : 0);

    return rules[form->operation].traits & enough;
}

// Behind an undefined bit of the mask, nobody knows where a lane comes from or goes to.
LaneMask results_mask(const LaneInputs *in)
{
    LaneMask mask = in->mask;
    uint64_t settled = ~mask.undefined & (mask.undefined - 1);

    if (in->form.operation == LANES_EXPAND)
        mask.undefined |= mask.selected & ~settled;
    if (in->form.operation != LANES_COMPRESS)
        return mask;
    return (LaneMask){low_bits_like(mask.selected), low_bits_like(mask.selected | mask.undefined) &
                                                        ~low_bits_like(mask.selected & settled)};
}

static void apply_mask(const LaneInputs *in, const Vector *old, Vector *result)
{
    const LaneInstruction *form = &in->form;
    const Vector *unselected = form->operation == LANES_BLEND ? &in->sources[0].bits : old;
    bool zeroes = form->traits & LANES_ZERO_UNSELECTED || form->destination.bank == BANK_MASK;
    LaneMask mask = results_mask(in);
    uint64_t others = (~mask.selected | mask.undefined) & low_bits(form->lane_count);

    for (; others; others &= others - 1) {
        unsigned i = (unsigned)__builtin_ctzll(others);

        // This is how compilers join two conditions, of which the second may guard the first.
        if (mask.undefined >> i & 1 && is_comparison(form) && !comparison_may_hold(in, i))
            continue;
        if (zeroes || mask.undefined >> i & 1)
            vector_fill_lane(result, form->lane_size, i, mask.undefined >> i & 1);
        else
            vector_copy_lane(result, i, unselected, i, form->lane_size);
    }
}

void results_compute(const LaneInputs *in, const Vector *old, const Vector *upper, Vector *result)
{
    const LaneInstruction *form = &in->form;

    *result = (Vector){0};
    if (!(form->traits & LANES_CANCEL_OUT))
        rules[form->operation].rule(in, result);
    if (form->mask.bank)
        apply_mask(in, old, result);
    if (form->traits & LANES_GIVE_BITS) {
        *result = (Vector){.quads = {vector_signs(result, form->lane_size, form->lane_count)}};
    } else if (form->upper.bank) {
        Vector block = {.quads = {upper->quads[0], upper->quads[1]}};

        vector_copy_lane(&block, 0, result, 0, form->lane_size);
        *result = block;
    } else {
        vector_cut(result, result_bytes(form));
    }
}
