// The rules for vectors.
#include "memcheck-lite/uninit/rules/rules.h"

static IRExpr *spread_in_lanes(const Operation *use, IRExpr *bits)
{
    return bits_spread_in_lanes(use->out, bits, use->family->lane_bits);
}

static IRExpr *operand_lanes(const Operation *use, unsigned operand)
{
    IRType type = bits_type_of(use->out, use->values[operand]);
    return bits_or_zeros(use->out, spread_in_lanes(use, use->bits[operand]), type);
}

// An operand of another type, such as a rounding mode, bears on every lane.
IRExpr *rule_lanes(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *bits = NULL;

    for (unsigned i = 0; i < use->count; i++) {
        bool has_lanes = bits_type_of(out, use->values[i]) == use->type;
        bits = bits_or(out, bits,
                       has_lanes ? use->bits[i] : bits_spread(out, use->bits[i], use->type));
    }
    return spread_in_lanes(use, bits);
}

// The other lanes are those of the first operand.
IRExpr *rule_lowest_lane(const Operation *use)
{
    enum { LANE_OF_4_BYTES = 0x000f, LANE_OF_8_BYTES = 0x00ff };
    IRSB *out = use->out;
    UShort bytes = use->family->lane_bits == 32 ? LANE_OF_4_BYTES : LANE_OF_8_BYTES;
    IRExpr *lowest = bits_and(out, rule_lanes(use), IRExpr_Const(IRConst_V128(bytes)));

    return bits_or(out, use->bits[0], lowest);
}

IRExpr *rule_equal_lanes(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *bits = bits_or(out, use->bits[0], use->bits[1]);
    IRExpr *left = bits_or(out, use->values[0], bits);
    IRExpr *may_be_equal = ir_binary(out, use->operation, left, bits_or(out, use->values[1], bits));

    return bits_and(out, may_be_equal, spread_in_lanes(use, bits));
}

// NULL for unsigned lanes.
static IRExpr *lane_signs(const Operation *use)
{
    uint64_t signs = 0;

    if (!use->family->is_signed)
        return NULL;
    for (unsigned end = use->family->lane_bits; end <= 64; end += use->family->lane_bits)
        signs |= (uint64_t)1 << (end - 1);
    return bits_constant(use->out, signs, use->type);
}

IRExpr *rule_greater_lanes(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *signs = lane_signs(use);
    Extremes left = rules_extremes(use, 0, signs), right = rules_extremes(use, 1, signs);
    IRExpr *may_hold = ir_binary(out, use->operation, left.greatest, right.least);

    return bits_xor(out, may_hold, ir_binary(out, use->operation, left.least, right.greatest));
}

// The result never falls as an operand rises, so it lies between those of the extremes. That is how
// a terminator survives when string code merges its vector with one of undefined bytes.
IRExpr *rule_extreme_lanes(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *signs = lane_signs(use);
    Extremes left = rules_extremes(use, 0, signs), right = rules_extremes(use, 1, signs);
    IRExpr *least = ir_binary(out, use->operation, left.least, right.least);
    IRExpr *greatest = ir_binary(out, use->operation, left.greatest, right.greatest);

    return spread_in_lanes(use, bits_xor(out, least, greatest));
}

// The companion narrows without saturating.
IRExpr *rule_narrow_lanes(const Operation *use)
{
    IRExpr *first = operand_lanes(use, 0);

    if (use->count == 1)
        return bits_unary(use->out, use->family->companion, first);
    return ir_binary(use->out, use->family->companion, first, operand_lanes(use, 1));
}

IRExpr *rule_from_half_floats(const Operation *use)
{
    IRSB *out = use->out;
    bool has_four = use->type == Ity_V128;
    IRExpr *lanes = has_four ? bits_unary(out, Iop_64UtoV128, use->bits[0]) : use->bits[0];

    lanes = spread_in_lanes(use, lanes);
    IRExpr *low = ir_binary(out, Iop_InterleaveLO16x8, lanes, lanes);
    if (has_four)
        return low;
    return ir_binary(out, Iop_V128HLtoV256, ir_binary(out, Iop_InterleaveHI16x8, lanes, lanes),
                     low);
}

// The first operand is the rounding mode.
IRExpr *rule_to_half_floats(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *lanes = operand_lanes(use, 1), *result;

    if (use->type == Ity_I64) {
        result = ir_binary(out, Iop_NarrowBin32to16x8, lanes, lanes);
        result = bits_unary(out, Iop_V128to64, result);
    } else {
        IRExpr *high = bits_unary(out, Iop_V256toV128_1, lanes);
        result =
            ir_binary(out, Iop_NarrowBin32to16x8, high, bits_unary(out, Iop_V256toV128_0, lanes));
    }
    return bits_or(out, result, bits_spread(out, use->bits[0], use->type));
}
