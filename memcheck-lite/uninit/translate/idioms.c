#include "memcheck-lite/uninit/translate/idioms.h"

#include "memcheck-lite/uninit/flag_helpers.h"
#include "memcheck-lite/uninit/outcomes.h"

enum { RECIPE_WORDS = 4, HELPER_INDEX_SHIFT = 32 };

// On arm64, VEX cannot make a conditional call that has a result.
static uint64_t answer;

static IRExpr *word_of_bits(Translation *block, const IRExpr *atom)
{
    IRExpr *bits = bits_summary(block->out, taints_of(block, atom).bits);
    return bits_or_zeros(block->out, bits, Ity_I64);
}

// The helper runs only if there are any BITS, and answers with those that remain.
static IRExpr *ask_helper(Translation *block, IRExpr *bits, void *helper, IRExpr **arguments)
{
    IRSB *out = block->out;
    IRExpr *word = bits_summary(out, bits), *has_any = bits_any(out, word);

    translation_call(block, helper, arguments)->guard = has_any;
    return bits_and(out, word, ir_load(out, ir_pointer(&answer)));
}

// A call has room for six arguments, so the OPERATION also says which helper is meant.
static void answer_for_flags(uint64_t operation, uint64_t first, uint64_t second, uint64_t carried,
                             uint64_t first_bits, uint64_t second_bits)
{
    answer = flag_helpers[operation >> HELPER_INDEX_SHIFT].bits((uint32_t)operation, first, second,
                                                                carried, first_bits, second_bits);
}

static IRExpr *of_flags(Translation *block, const IRExpr *call, IRExpr *bits)
{
    const FlagHelper *helper = flag_helpers;
    IRExpr **recipe = call->Iex.CCall.args;

    while (helper->name && VG_(strcmp)(helper->name, call->Iex.CCall.cee->name) != 0)
        helper++;
    if (!helper->name)
        return bits;
    uint64_t condition = recipe[RECIPE_WORDS] ? (*recipe++)->Iex.Const.con->Ico.U64 : 0;
    uint64_t index = (uint64_t)(helper - flag_helpers);
    IRExpr *operation =
        ir_add(block->out, recipe[0],
               condition << FLAG_HELPER_CONDITION_SHIFT | index << HELPER_INDEX_SHIFT);
    IRExpr *first_bits = word_of_bits(block, recipe[1]);
    IRExpr *second_bits = word_of_bits(block, recipe[2]);
    return ask_helper(
        block, bits, (void *)answer_for_flags,
        mkIRExprVec_6(operation, recipe[1], recipe[2], recipe[3], first_bits, second_bits));
}

// Of an integer. Returns false if ATOM is no constant.
static bool read_constant(const IRExpr *atom, uint64_t *value)
{
    if (atom->tag != Iex_Const)
        return false;
    const IRConst *constant = atom->Iex.Const.con;
    *value = constant->tag == Ico_U8    ? constant->Ico.U8
             : constant->tag == Ico_U16 ? constant->Ico.U16
             : constant->tag == Ico_U32 ? constant->Ico.U32
                                        : constant->Ico.U64;
    return true;
}

static bool is_zero(const IRExpr *atom)
{
    uint64_t value;
    return read_constant(atom, &value) && !value;
}

// VEX numbers an operation's four sizes in a row.
static bool is_of_any_size(const IRExpr *expression, IROp on_bytes)
{
    return expression && expression->tag == Iex_Binop && expression->Iex.Binop.op >= on_bytes &&
           expression->Iex.Binop.op <= on_bytes + (Iop_Add64 - Iop_Add8);
}

static bool keeps_low_bits(IROp operation)
{
    static const IROp conversions[] = {Iop_64to32, Iop_64to16,  Iop_64to8,  Iop_32to16,
                                       Iop_32to8,  Iop_32Uto64, Iop_8Uto64, Iop_16Uto64,
                                       Iop_8Uto32, Iop_16Uto32};

    for (size_t i = 0; i < COUNT_OF(conversions); i++)
        if (operation == conversions[i])
            return true;
    return false;
}

static uint64_t mask_of(const Translation *block, const IRExpr *atom)
{
    return UINT64_MAX >> (64 - 8 * sizeofIRType(typeOfIRExpr(block->in->tyenv, atom)));
}

// Looks through what only cuts a value short. *MASK keeps those bits of it that reach ATOM.
static const IRExpr *uncut(const Translation *block, const IRExpr *atom, uint64_t *mask)
{
    const IRExpr *value = addresses_definition(&block->addresses, atom);
    uint64_t constant;

    *mask &= mask_of(block, atom);
    if (!value)
        return NULL;
    if (value->tag == Iex_RdTmp)
        return uncut(block, value, mask);
    if (value->tag == Iex_Unop && keeps_low_bits(value->Iex.Unop.op))
        return uncut(block, value->Iex.Unop.arg, mask);
    if (is_of_any_size(value, Iop_Shl8) && read_constant(value->Iex.Binop.arg2, &constant))
        *mask >>= constant % 64;
    else if (is_of_any_size(value, Iop_And8) && read_constant(value->Iex.Binop.arg2, &constant))
        *mask &= constant;
    else
        return value;
    return uncut(block, value->Iex.Binop.arg1, mask);
}

static void answer_for_sum(uint64_t a, uint64_t a_bits, uint64_t b, uint64_t b_bits, uint64_t sign,
                           uint64_t subtracts)
{
    Uncertain addend = uncertain(subtracts ? ~b : b, b_bits);
    answer =
        !outcomes_settle(outcomes_of_sum(uncertain(a, a_bits), addend, subtracts, sign), WITH_ZERO);
}

static IRExpr *word_of_value(IRSB *out, IRExpr *atom)
{
    uint64_t constant;
    return read_constant(atom, &constant) ? ir_word(constant) : bits_summary(out, atom);
}

// The undefined bits of a sum depend on each other: 0 + 1 and 1 + 1 share no bit, yet neither is 0.
static IRExpr *of_zero_test(Translation *block, const IRExpr *tested, IRExpr *bits)
{
    IRSB *out = block->out;
    uint64_t mask = UINT64_MAX;
    const IRExpr *sum = uncut(block, tested, &mask);
    bool subtracts = is_of_any_size(sum, Iop_Sub8);

    if ((!subtracts && !is_of_any_size(sum, Iop_Add8)) || !mask || mask & (mask + 1))
        return bits;
    IRExpr *a = sum->Iex.Binop.arg1, *b = sum->Iex.Binop.arg2;
    IRExpr **arguments =
        mkIRExprVec_6(word_of_value(out, a), word_of_bits(block, a), word_of_value(out, b),
                      word_of_bits(block, b), ir_word(mask / 2 + 1), ir_word(subtracts));
    return bits_any(out, ask_helper(block, bits, (void *)answer_for_sum, arguments));
}

static bool negates(const Translation *block, const IRExpr *atom, const IRExpr *other)
{
    const IRExpr *value = addresses_definition(&block->addresses, atom);

    return is_of_any_size(value, Iop_Sub8) && is_zero(value->Iex.Binop.arg1) &&
           eqIRAtom(value->Iex.Binop.arg2, other);
}

// Whether ATOM is OTHER - 1. Compilers compute that in a whole register, and then cut both short.
static bool precedes(const Translation *block, const IRExpr *atom, const IRExpr *other)
{
    uint64_t all = UINT64_MAX, step;
    const IRExpr *minuend = uncut(block, other, &all);
    uint64_t mask = all;
    const IRExpr *sum = uncut(block, atom, &mask);
    bool subtracts = is_of_any_size(sum, Iop_Sub8);

    if (!minuend || (!subtracts && !is_of_any_size(sum, Iop_Add8)) ||
        !read_constant(sum->Iex.Binop.arg2, &step) || ((subtracts ? step : -step) & all) != 1)
        return false;
    return uncut(block, sum->Iex.Binop.arg1, &mask) == minuend && mask == mask_of(block, atom);
}

// `x | -x` sets all bits from the lowest one upwards, so a defined one settles those above it.
static IRExpr *of_smear(Translation *block, IRExpr *value)
{
    IRSB *out = block->out;
    IRExpr *bits = taints_of(block, value).bits;
    IRExpr *settled = bits_spread_left(out, bits_clear(out, value, bits));

    return bits ? bits_clear(out, bits_spread_left(out, bits), settled) : NULL;
}

// `x ^ (x - 1)` clears the bits above the lowest one. String code drops with it the matches that
// lie beyond a terminator.
static IRExpr *of_mask_to_lowest(Translation *block, IRExpr *value)
{
    IRExpr *smear = of_smear(block, value);
    IROp shift = Iop_Shl8 + floor_log2(sizeofIRType(bits_type_of(block->out, value)));

    return smear ? ir_binary(block->out, shift, smear, IRExpr_Const(IRConst_U8(1))) : NULL;
}

// `x & -x` keeps only the lowest one.
static IRExpr *of_lowest(Translation *block, IRExpr *value, IRExpr *bits)
{
    IRExpr *doubt = bits_or(block->out, of_smear(block, value), of_mask_to_lowest(block, value));

    return bits_and(block->out, bits, doubt);
}

// These idioms use VALUE twice, and the plain rules take its bits for unrelated.
static bool refine_with_lowest_one(Translation *block, const IRExpr *expression, IRExpr *value,
                                   const IRExpr *other, IRExpr **bits)
{
    if (is_of_any_size(expression, Iop_Or8) && negates(block, other, value))
        *bits = of_smear(block, value);
    else if (is_of_any_size(expression, Iop_And8) && negates(block, other, value))
        *bits = of_lowest(block, value, *bits);
    else if (is_of_any_size(expression, Iop_Xor8) && precedes(block, other, value))
        *bits = of_mask_to_lowest(block, value);
    else
        return false;
    return true;
}

IRExpr *idioms_refine(Translation *block, const IRExpr *expression, IRExpr *bits)
{
    if (expression->tag == Iex_CCall)
        return of_flags(block, expression, bits);
    if (expression->tag != Iex_Binop)
        return bits;

    IRExpr *left = expression->Iex.Binop.arg1, *right = expression->Iex.Binop.arg2;
    if (is_of_any_size(expression, Iop_CmpEQ8) || is_of_any_size(expression, Iop_CmpNE8))
        return is_zero(right) ? of_zero_test(block, left, bits) : bits;
    if (!refine_with_lowest_one(block, expression, left, right, &bits))
        refine_with_lowest_one(block, expression, right, left, &bits);
    return bits;
}
