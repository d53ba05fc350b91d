// The rules for operations in which defined bits can outweigh undefined ones.
#include "memcheck-lite/native/lanes/rules.h"
#include "memcheck-lite/uninit/outcomes.h"

// A bit for each row of a truth table that can occur: sources that are one register agree.
static unsigned possible_rows(const LaneInstruction *form)
{
    static const uint8_t columns[MOST_LANE_SOURCES] = {0xf0, 0xcc, 0xaa};
    unsigned rows = UINT8_MAX;

    for (unsigned i = 1; i < form->source_count; i++)
        for (unsigned j = 0; j < i; j++)
            if (is_same_operand(form->sources[i], form->sources[j]))
                rows &= ~(columns[i] ^ columns[j]);
    return rows;
}

// The bits at which the inputs can fit one of the ROWS, which have a bit for each.
static uint64_t may_fit(const Uncertain *inputs, unsigned rows)
{
    uint64_t fitting = 0;

    for (; rows; rows &= rows - 1) {
        unsigned row = (unsigned)__builtin_ctz(rows);

        fitting |= (row & 4 ? inputs[0].ones : inputs[0].zeros) &
                   (row & 2 ? inputs[1].ones : inputs[1].zeros) &
                   (row & 1 ? inputs[2].ones : inputs[2].zeros);
    }
    return fitting;
}

static Uncertain apply_table(const LaneInputs *in, unsigned table, unsigned rows, unsigned quad)
{
    Uncertain inputs[MOST_LANE_SOURCES];

    for (unsigned i = 0; i < MOST_LANE_SOURCES; i++)
        inputs[i] = i < in->form.source_count ? uncertain(in->sources[i].contents.quads[quad],
                                                          in->sources[i].bits.quads[quad])
                                              : uncertain(0, 0);
    return (Uncertain){may_fit(inputs, rows & ~table), may_fit(inputs, rows & table)};
}

static void apply_to_vector(const LaneInputs *in, unsigned table, LaneValue *outcome)
{
    unsigned rows = possible_rows(&in->form);

    for (unsigned i = 0; i * QUAD_BYTES < result_bytes(&in->form); i++) {
        Uncertain quad = apply_table(in, table, rows, i);

        outcome->contents.quads[i] = ~quad.zeros;
        outcome->bits.quads[i] = quad.zeros & quad.ones;
    }
}

void decide_logic(const LaneInputs *in, Vector *result)
{
    LaneValue outcome = {0};

    apply_to_vector(in, in->form.constant, &outcome);
    *result = outcome.bits;
}

// OUTCOME has zeros for its undefined bits.
static bool may_or_may_not_be_zero(const LaneValue *outcome, unsigned size, unsigned index)
{
    return vector_lane(&outcome->bits, size, index) &&
           !vector_lane(&outcome->contents, size, index);
}

void decide_tests(const LaneInputs *in, Vector *result)
{
    unsigned size = in->form.lane_size;
    LaneValue outcome = {0};

    apply_to_vector(in, in->form.constant, &outcome);
    for (unsigned i = 0; i < in->form.lane_count; i++)
        vector_fill_lane(result, size, i, may_or_may_not_be_zero(&outcome, size, i));
}

void decide_mask_tests(const LaneInputs *in, Vector *result)
{
    LaneValue for_zero = {0}, for_carry = {0};

    apply_to_vector(in, in->form.constant, &for_zero);
    apply_to_vector(in, in->form.second_constant, &for_carry);
    result->quads[0] = (may_or_may_not_be_zero(&for_zero, in->form.lane_size, 0) ? FLAG_ZERO : 0) |
                       (may_or_may_not_be_zero(&for_carry, in->form.lane_size, 0) ? FLAG_CARRY : 0);
}

// The extremes of a lane. BIAS is flipped first, which orders signed numbers like unsigned ones.
typedef struct {
    uint64_t least, greatest;
} Range;

static Range range_of(const LaneValue *source, unsigned size, unsigned index, uint64_t bias)
{
    uint64_t value = vector_lane(&source->contents, size, index) ^ bias;
    uint64_t bits = vector_lane(&source->bits, size, index);

    return (Range){value & ~bits, value | bits};
}

static bool is_equality_in_doubt(Range a, Range b)
{
    uint64_t bits = (a.least ^ a.greatest) | (b.least ^ b.greatest);

    return bits && !((a.least ^ b.least) & ~bits);
}

// The four predicates above these are their opposites.
enum { EQUAL, LESS, LESS_OR_EQUAL, NEVER, OPPOSITE };

static bool is_in_doubt(unsigned predicate, Range a, Range b)
{
    switch (predicate % 4) {
    case EQUAL:
        return is_equality_in_doubt(a, b);
    case LESS:
        return a.least < b.greatest && a.greatest >= b.least;
    case LESS_OR_EQUAL:
        return a.least <= b.greatest && a.greatest > b.least;
    default:
        return false;
    }
}

void decide_comparisons(const LaneInputs *in, Vector *result)
{
    const LaneInstruction *form = &in->form;
    unsigned size = form->lane_size;
    uint64_t bias = form->operation == LANES_COMPARE_SIGNED ? (uint64_t)1 << (8 * size - 1) : 0;

    if (is_same_operand(form->sources[0], form->sources[1]))
        return;
    for (unsigned i = 0; i < form->lane_count; i++)
        vector_fill_lane(result, size, i,
                         is_in_doubt(form->constant, range_of(&in->sources[0], size, i, bias),
                                     range_of(&in->sources[1], size, i, bias)));
}

// The bias makes each an unsigned minimum, which lies between those of the sources' extremes.
void decide_extremes(const LaneInputs *in, Vector *result)
{
    unsigned size = in->form.lane_size;
    uint64_t sign = in->form.constant ? (uint64_t)1 << (8 * size - 1) : 0;
    uint64_t bias = in->form.operation == LANES_MAXIMUM ? sign ^ low_bits(8 * size) : sign;

    for (unsigned i = 0; i < in->form.lane_count; i++) {
        Range a = range_of(&in->sources[0], size, i, bias);
        Range b = range_of(&in->sources[1], size, i, bias);

        vector_fill_lane(result, size, i,
                         min_u64(a.least, b.least) != min_u64(a.greatest, b.greatest));
    }
}

static bool holds(unsigned predicate, uint64_t a, uint64_t b)
{
    bool outcomes[] = {[EQUAL] = a == b, [LESS] = a < b, [LESS_OR_EQUAL] = a <= b, [NEVER] = false};

    return outcomes[predicate % OPPOSITE] != !!(predicate & OPPOSITE);
}

static bool may_hold_for_floats(unsigned predicate, uint64_t a, uint64_t b, unsigned size)
{
    enum { OTHERWISE_IF_UNORDERED = 8 };
    unsigned fraction_bits = size == 2 ? 10 : size == 4 ? 23 : 52;
    uint64_t sign = (uint64_t)1 << (8 * size - 1), least_normal = (uint64_t)1 << fraction_bits;
    uint64_t x = a & ~sign, y = b & ~sign, infinity = sign - least_normal;

    if (x > infinity || y > infinity)
        return (predicate % OPPOSITE == NEVER) ^ !!(predicate & OPPOSITE) ^
               !!(predicate & OTHERWISE_IF_UNORDERED);
    // The processor may be set to take subnormal numbers for zero.
    return (x < least_normal && y < least_normal && holds(predicate, 0, 0)) ||
           holds(predicate, a & sign ? sign - x : sign + x, b & sign ? sign - y : sign + y);
}

bool comparison_may_hold(const LaneInputs *in, unsigned lane)
{
    const LaneInstruction *form = &in->form;
    unsigned size = form->lane_size;
    uint64_t a = vector_lane(&in->sources[0].contents, size, lane);
    uint64_t b = vector_lane(&in->sources[1].contents, size, lane);
    uint64_t bias = form->operation == LANES_COMPARE_SIGNED ? (uint64_t)1 << (8 * size - 1) : 0;

    if (form->operation == LANES_TEST)
        return (a & b) ? !form->second_constant : form->second_constant;
    if (form->operation == LANES_COMPARE_FLOATS)
        return may_hold_for_floats(form->constant, a, b, size);
    return holds(form->constant, a ^ bias, b ^ bias);
}

// Each lane has a bit for each earlier one that equals it.
void decide_conflicts(const LaneInputs *in, Vector *result)
{
    unsigned size = in->form.lane_size;

    if (in->form.traits & LANES_BROADCAST_MEMORY)
        return; // The lanes are equal, whatever they hold.
    for (unsigned i = 0; i < in->form.lane_count; i++) {
        Range lane = range_of(in->sources, size, i, 0);
        uint64_t bits = 0;

        for (unsigned j = 0; j < i; j++)
            bits |= (uint64_t)is_equality_in_doubt(lane, range_of(in->sources, size, j, 0)) << j;
        vector_set_lane(result, size, i, bits);
    }
}

// A carry can vary only where it differs between the two extreme sums.
void decide_mask_sum(const LaneInputs *in, Vector *result)
{
    Range a = range_of(&in->sources[0], QUAD_BYTES, 0, 0);
    Range b = range_of(&in->sources[1], QUAD_BYTES, 0, 0);
    uint64_t bits = in->sources[0].bits.quads[0] | in->sources[1].bits.quads[0];

    if (is_same_operand(in->form.sources[0], in->form.sources[1]))
        result->quads[0] = bits << 1;
    else
        result->quads[0] = bits | ((a.least + b.least) ^ (a.greatest + b.greatest));
}
