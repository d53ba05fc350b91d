// The rules that need not know of lanes.
#include "memcheck-lite/uninit/rules/rules.h"

// A count of bits is at most 64.
enum { COUNT_MASK = 0x7f };

IRExpr *rule_either(const Operation *use)
{
    return bits_or(use->out, use->bits[0], use->bits[1]);
}

static IRExpr *apply(const Operation *use, IRExpr *left, IRExpr *right)
{
    return ir_binary(use->out, use->operation, left, right);
}

IRExpr *rule_anything(const Operation *use)
{
    IRExpr *any = NULL;

    for (unsigned i = 0; i < use->count; i++)
        any = bits_or(use->out, any, bits_summary(use->out, use->bits[i]));
    return bits_spread(use->out, any, use->type);
}

IRExpr *rule_defined(const Operation *use UNUSED)
{
    return NULL;
}

// A defined zero decides its bit of the result.
IRExpr *rule_and(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *from_left = bits_and(out, use->bits[0], bits_or(out, use->values[1], use->bits[1]));

    return bits_or(out, from_left, bits_and(out, use->bits[1], use->values[0]));
}

// A defined one decides its bit of the result.
IRExpr *rule_or(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *left_ones = bits_clear(out, use->values[0], use->bits[0]);
    IRExpr *right_ones = bits_clear(out, use->values[1], use->bits[1]);

    return bits_clear(out, rule_either(use), bits_or(out, left_ones, right_ones));
}

static IRExpr *operation_on(const Operation *use, IRExpr *const *operands)
{
    switch (use->count) {
    case 1:
        return IRExpr_Unop(use->operation, operands[0]);
    case 2:
        return IRExpr_Binop(use->operation, operands[0], operands[1]);
    case 3:
        return IRExpr_Triop(use->operation, operands[0], operands[1], operands[2]);
    default:
        return IRExpr_Qop(use->operation, operands[0], operands[1], operands[2], operands[3]);
    }
}

// The operation moves the undefined bits just as it moves the values.
IRExpr *rule_move(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *operands[MOST_OPERANDS] = {0}, *misdirected = NULL;
    unsigned lane_bits = use->family->lane_bits;

    for (unsigned i = 0; i < use->count; i++) {
        if (i + 1 != use->family->selector) {
            operands[i] = bits_or_zeros(out, use->bits[i], bits_type_of(out, use->values[i]));
            continue;
        }
        operands[i] = use->values[i];
        misdirected = lane_bits ? bits_spread_in_lanes(out, use->bits[i], lane_bits)
                                : bits_spread(out, use->bits[i], use->type);
    }
    return bits_or(out, ir_bind(out, operation_on(use, operands)), misdirected);
}

Extremes rules_extremes(const Operation *use, unsigned operand, IRExpr *signs)
{
    IRSB *out = use->out;
    IRExpr *value = use->values[operand], *bits = use->bits[operand];
    IRExpr *unknown_signs = bits_and(out, bits, signs);

    return (Extremes){bits_xor(out, bits_clear(out, value, bits), unknown_signs),
                      bits_xor(out, bits_or(out, value, bits), unknown_signs)};
}

// A carry or a borrow can vary only where it differs between the two extreme results.
IRExpr *rule_add(const Operation *use)
{
    Extremes left = rules_extremes(use, 0, NULL), right = rules_extremes(use, 1, NULL);

    if (use->family->subtracts)
        right = (Extremes){right.greatest, right.least};
    IRExpr *least = apply(use, left.least, right.least);
    IRExpr *carries = bits_xor(use->out, least, apply(use, left.greatest, right.greatest));
    return bits_or(use->out, carries, rule_either(use));
}

// One defined bit in which the operands differ settles it.
IRExpr *rule_equal(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *bits = rule_either(use);
    IRExpr *differences = bits_clear(out, bits_xor(out, use->values[0], use->values[1]), bits);

    return bits_clear(out, bits_any(out, bits), bits_any(out, differences));
}

// In doubt if it holds for some values but not for all.
IRExpr *rule_less(const Operation *use)
{
    IRType type = bits_type_of(use->out, use->values[0]);
    uint64_t sign = (uint64_t)1 << (8 * sizeofIRType(type) - 1);
    IRExpr *signs = use->family->is_signed ? bits_constant(use->out, sign, type) : NULL;
    Extremes left = rules_extremes(use, 0, signs), right = rules_extremes(use, 1, signs);
    IRExpr *may_hold = apply(use, left.least, right.greatest);

    return bits_clear(use->out, may_hold, apply(use, left.greatest, right.least));
}

static IRExpr *count_in_doubt(const Operation *use, IRExpr *doubt)
{
    return bits_and(use->out, bits_spread(use->out, doubt, use->type),
                    bits_constant(use->out, COUNT_MASK, use->type));
}

static IRExpr *defined_ones(const Operation *use)
{
    return bits_summary(use->out, bits_clear(use->out, use->values[0], use->bits[0]));
}

// Only the bits below the lowest defined one matter.
IRExpr *rule_trailing_zeros(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *irrelevant = bits_spread_left(out, defined_ones(use));

    return count_in_doubt(use, bits_clear(out, bits_summary(out, use->bits[0]), irrelevant));
}

// Only the bits above the highest defined one matter.
IRExpr *rule_leading_zeros(const Operation *use)
{
    IRExpr *bits = bits_summary(use->out, use->bits[0]);
    return count_in_doubt(use, ir_binary(use->out, Iop_CmpLT64U, defined_ones(use), bits));
}

IRExpr *rule_bit_count(const Operation *use)
{
    return count_in_doubt(use, use->bits[0]);
}

// The zeros at the low end of a constant factor shift the other one.
IRExpr *rule_multiply(const Operation *use)
{
    for (unsigned i = 0; i < 2; i++)
        if (use->values[i]->tag == Iex_Const)
            return bits_spread_left(use->out, apply(use, use->bits[1 - i], use->values[i]));
    return bits_spread_left(use->out, rule_either(use));
}

IRExpr *rule_long_multiply(const Operation *use)
{
    IRSB *out = use->out;
    IRExpr *bits = rule_either(use);
    IRExpr *high = bits_spread(out, bits, bits_type_of(out, bits));

    return ir_binary(out, use->family->companion, high, bits_spread_left(out, bits));
}
