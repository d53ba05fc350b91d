// brute_force SEED TRIALS: runs each rule on partly undefined operands, and compares the result's
// definedness with what trying every value of the undefined bits gives. Prints each rule that is
// wrong. rules.py writes the table.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

enum { OPERANDS = 3, WORDS = 4, MOST_UNDEFINED_BITS = 10 };

// Every precision includes soundness: a bit that can vary is undefined.
enum {
    SOUND,
    EXACT,         // No other bit is undefined.
    COUNT,         // A result that cannot vary is wholly defined.
    LANES,         // A lane that is defined in each operand stays so.
    BRANCH,        // An error is reported exactly if the result can vary.
    SETTLED_LANES, // A lane that cannot vary is wholly defined.
};

typedef struct {
    uint64_t words[WORDS];
} Value;

typedef struct {
    Value of[OPERANDS];
} Operands;

typedef struct {
    const char *name;
    void (*run)(const Operands *operands, Value *result);
    uint64_t precision;
    uint64_t lane_bits, lanes;
    uint64_t undefined_operands; // How many of the first ones may have undefined bits.
    uint64_t constant;           // That of the instruction, or 0.
} Rule;

typedef struct {
    Operands values, undefined;
    unsigned bits[MOST_UNDEFINED_BITS], bit_count; // Positions in the operands.
} Trial;

extern const Rule rules[], rules_end[];

static uint64_t random_word(void)
{
    return (uint64_t)random() << 42 ^ (uint64_t)random() << 21 ^ (uint64_t)random();
}

static unsigned below(uint64_t limit)
{
    return random() % limit;
}

static uint64_t lane_mask(const Rule *rule)
{
    return UINT64_MAX >> (64 - rule->lane_bits);
}

// Uniform values would hardly ever be equal, or carry far.
static uint64_t draw_lane(const Rule *rule, uint64_t neighbour)
{
    uint64_t bit = 1ULL << below(rule->lane_bits);
    uint64_t choices[] = {random_word(),
                          random_word(),
                          neighbour,
                          neighbour,
                          neighbour ^ bit,
                          neighbour + 1,
                          neighbour - 1,
                          ~neighbour,
                          bit,
                          bit - 1,
                          -bit,
                          0,
                          random_word() & (bit - 1),
                          random_word() & -bit};

    return choices[below(sizeof choices / sizeof *choices)] & lane_mask(rule);
}

static void draw_values(const Rule *rule, Operands *values)
{
    for (unsigned start = 0; start < 64 * WORDS; start += rule->lane_bits) {
        uint64_t lane = rule->constant;
        for (int operand = 0; operand < OPERANDS; operand++) {
            lane = draw_lane(rule, lane);
            values->of[operand].words[start / 64] |= lane << start % 64;
        }
    }
}

static void flip(Operands *operands, unsigned position)
{
    ((uint8_t *)operands)[position / 8] ^= 1 << position % 8;
}

static Trial draw_trial(const Rule *rule)
{
    Trial trial = {0};
    unsigned lane = below(rule->lanes), bit = below(rule->lane_bits);

    draw_values(rule, &trial.values);
    for (unsigned left = 1 + below(1 + below(MOST_UNDEFINED_BITS) + below(2) * 2); left; left--) {
        unsigned next_bits[] = {bit, bit + 1, bit + 1, random(), random(), 0, -1};
        bit = next_bits[below(sizeof next_bits / sizeof *next_bits)] % rule->lane_bits;
        lane = below(3) ? lane : below(rule->lanes);
        unsigned position =
            below(rule->undefined_operands) * 64 * WORDS + lane * rule->lane_bits + bit;
        bool is_taken = ((uint8_t *)&trial.undefined)[position / 8] >> position % 8 & 1;
        if (!is_taken && trial.bit_count < MOST_UNDEFINED_BITS) {
            flip(&trial.undefined, position);
            trial.bits[trial.bit_count++] = position;
        }
    }
    return trial;
}

// A Gray code visits every value of the undefined bits with one flip each.
static Value varying_bits(const Rule *rule, const Trial *trial, const Value *first)
{
    Operands operands = trial->values;
    Value varying = {0}, result = {0};

    for (unsigned step = 1; step < 1U << trial->bit_count; step++) {
        flip(&operands, trial->bits[__builtin_ctz(step)]);
        rule->run(&operands, &result);
        for (int i = 0; i < WORDS; i++)
            varying.words[i] |= result.words[i] ^ first->words[i];
    }
    return varying;
}

static uint64_t any_bits(const Value *value)
{
    return value->words[0] | value->words[1] | value->words[2] | value->words[3];
}

static uint64_t lanes_with(const Rule *rule, uint64_t bits)
{
    uint64_t lanes = 0;

    for (unsigned start = 0; start < 64; start += rule->lane_bits)
        if (bits >> start & lane_mask(rule))
            lanes |= lane_mask(rule) << start;
    return lanes;
}

static uint64_t undefined_lanes(const Rule *rule, const Trial *trial, int word)
{
    uint64_t bits = 0;

    for (int operand = 0; operand < OPERANDS; operand++)
        bits |= trial->undefined.of[operand].words[word];
    return lanes_with(rule, bits);
}

static uint64_t may_be_undefined(const Rule *rule, const Trial *trial, const Value *varying,
                                 int word)
{
    switch (rule->precision) {
    case EXACT:
        return varying->words[word];
    case COUNT:
        return any_bits(varying) ? UINT64_MAX : 0;
    case LANES:
        return undefined_lanes(rule, trial, word);
    case SETTLED_LANES:
        return lanes_with(rule, varying->words[word]);
    default:
        return UINT64_MAX;
    }
}

static const char *judge(const Rule *rule, const Trial *trial, const Value *varying,
                         const Value *undefined, unsigned errors)
{
    if (rule->precision == BRANCH) {
        if (errors == (any_bits(varying) != 0))
            return NULL;
        return errors ? "false report" : "no report";
    }
    for (int i = 0; i < WORDS; i++)
        if (varying->words[i] & ~undefined->words[i])
            return "unsound";
    for (int i = 0; i < WORDS; i++)
        if (undefined->words[i] & ~may_be_undefined(rule, trial, varying, i))
            return "imprecise";
    return errors ? "false report" : NULL;
}

static void show(const Rule *rule, const char *label, const Value *value)
{
    printf("    %-10s", label);
    for (int i = rule->lanes > 1 ? WORDS - 1 : 0; i >= 0; i--)
        printf(" %016lx", value->words[i]);
    putchar('\n');
}

static bool passes_trial(const Rule *rule)
{
    Trial trial = draw_trial(rule);
    Operands operands = trial.values;
    Value expected = {0}, result = {0}, undefined;
    unsigned errors_before = VALGRIND_COUNT_ERRORS;

    rule->run(&operands, &expected);
    Value varying = varying_bits(rule, &trial, &expected);
    if (VALGRIND_SET_VBITS(&operands, &trial.undefined, sizeof operands) != 1)
        exit(2);
    rule->run(&operands, &result);
    if (VALGRIND_GET_VBITS(&result, &undefined, sizeof result) != 1)
        exit(2);
    VALGRIND_MAKE_MEM_DEFINED(&result, sizeof result);

    const char *fault =
        judge(rule, &trial, &varying, &undefined, VALGRIND_COUNT_ERRORS - errors_before);
    for (int i = 0; i < WORDS; i++)
        if (result.words[i] != expected.words[i])
            fault = "wrong value";
    if (!fault)
        return true;
    printf("%s: %s\n", fault, rule->name);
    for (int operand = 0; operand < OPERANDS; operand++) {
        show(rule, "operand", &trial.values.of[operand]);
        show(rule, " undefined", &trial.undefined.of[operand]);
    }
    show(rule, "varying", &varying);
    show(rule, "marked", &undefined);
    return false;
}

int main(int argc, char **argv)
{
    int trials = atoi(argv[2]), passed = 0;

    srandom(atoi(argv[1]));
    for (const Rule *rule = rules; rule < rules_end; rule++) {
        int trial = 0;
        while (trial < trials && passes_trial(rule))
            trial++;
        passed += trial == trials;
    }
    printf("%d rules hold\n", passed);
    return 0;
}
