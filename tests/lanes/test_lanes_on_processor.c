// Runs each instruction that decode_lanes covers and this processor has, with every value of a few
// undefined bits, and compares what varies with what lanes_follow marks.
#include "tests/lanes/host.h"

#include <stdlib.h>
#include <string.h>

#include "base/map.h"
#include "engine/components.h"
#include "engine/x86/decode_table.h"
#include "memcheck-lite/native/lanes/lanes.h"
#include "memcheck-lite/native/lanes/rules.h"
#include "tests/engine/encodings.h"
#include "tests/engine/processor.h"

_Static_assert((int)WINDOW_BYTES == (int)DATA_BYTES, "the window is the machine's data");

enum { MOST_UNDEFINED_BITS = 3, OPERAND_ROLES = MOST_LANE_SOURCES + 3 };

// Values, or their undefined bits.
typedef union {
    struct {
        Vector vectors[VECTOR_COUNT];
        uint64_t masks[MASK_COUNT], general[REGISTER_COUNT], flags;
        uint8_t data[DATA_BYTES];
    };
    uint64_t
        words[(VECTOR_COUNT * WIDEST_BYTES + DATA_BYTES) / 8 + MASK_COUNT + REGISTER_COUNT + 1];
} State;

typedef struct {
    Decoded instruction;
    LaneInstruction form;
    State values, undefined, varying, marked;
} Trial;

static uint64_t seed = 1;
static unsigned rounds = 1;
static bool has_avx512;
static Machine machine;
static size_t trials, evex_trials, guarded_trials;

// Whether a whole undefined operand has ever marked the lowest lane, and ever changed it.
typedef struct {
    bool marks, changes;
    Decoded instruction;
} Influence;

static Map influences; // By opcode and role.
static Arena arena;

// ---- Running. ----

static void exchange(void *in_state, void *in_machine, size_t size, bool is_result)
{
    memcpy(is_result ? in_state : in_machine, is_result ? in_machine : in_state, size);
}

static void exchange_state(State *state, bool is_result)
{
    enum { MASKS = 5, UPPER_HALVES, HIGH_VECTORS };
    uint8_t *saved = machine.saved;

    for (size_t i = 0; i < LOW_VECTOR_COUNT; i++) {
        exchange(state->vectors[i].bytes, saved + SAVED_XMM + 16 * i, 16, is_result);
        exchange(state->vectors[i].bytes + 16, saved + SAVED_YMM + 16 * i, 16, is_result);
        if (has_avx512)
            exchange(state->vectors[i].bytes + 32,
                     saved + components_describe(UPPER_HALVES).offset + 32 * i, 32, is_result);
    }
    if (has_avx512) {
        exchange(state->masks, saved + components_describe(MASKS).offset, sizeof state->masks,
                 is_result);
        exchange(state->vectors + LOW_VECTOR_COUNT,
                 saved + components_describe(HIGH_VECTORS).offset, sizeof state->vectors / 2,
                 is_result);
    }
    exchange(state->general, machine.registers, sizeof state->general, is_result);
    exchange(&state->flags, &machine.flags, sizeof state->flags, is_result);
    exchange(state->data, machine.data, DATA_BYTES, is_result);
}

// Returns the signal, or 0.
static int run(State *state)
{
    exchange_state(state, false);
    machine.saved[SAVED_COMPONENTS] |= has_avx512 ? 0xe7 : 0x07;

    int signal = processor_run(&machine);

    exchange_state(state, true);
    state->flags &= ALL_FLAGS;
    return signal;
}

static void follow(Trial *trial)
{
    const State *bits = &trial->undefined;
    State *marked = &trial->marked;

    memcpy(window.contents, trial->values.data, DATA_BYTES);
    memcpy(window.bits, bits->data, DATA_BYTES);
    memcpy(register_taints.vectors, bits->vectors, sizeof bits->vectors);
    memcpy(register_taints.masks, bits->masks, sizeof bits->masks);
    memcpy(register_taints.general, bits->general, sizeof bits->general);
    register_taints.flags[0] = 0;
    lanes_follow(&trial->instruction);
    memcpy(marked->data, window.bits, DATA_BYTES);
    memcpy(marked->vectors, register_taints.vectors, sizeof marked->vectors);
    memcpy(marked->masks, register_taints.masks, sizeof marked->masks);
    memcpy(marked->general, register_taints.general, sizeof marked->general);
    marked->flags = register_taints.flags[0];
}

// ---- Drawing. ----

// Uniform lanes would hardly ever be equal, or be small enough for a count.
static uint64_t draw_lane(uint64_t neighbour)
{
    uint64_t any = random_next(&seed), bit = (uint64_t)1 << any % 64;
    uint64_t choices[] = {any, any, any, neighbour, neighbour, neighbour ^ bit, any % 70, 0, -bit};

    return choices[random_below(&seed, COUNT_OF(choices))];
}

static LaneOperand operand_in_role(const LaneInstruction *form, unsigned role)
{
    LaneOperand others[] = {form->destination, form->upper, form->mask};

    return role < MOST_LANE_SOURCES ? form->sources[role] : others[role - MOST_LANE_SOURCES];
}

// Returns the operand's size, which is 0 if it holds no input.
static size_t locate(const Trial *trial, LaneOperand operand, size_t *offset)
{
    size_t number = operand.number;

    switch (operand.bank) {
    case BANK_VECTOR:
        *offset = offsetof(State, vectors) + number * WIDEST_BYTES;
        return has_avx512 ? WIDEST_BYTES : WIDEST_BYTES / 2;
    case BANK_MASK:
        *offset = offsetof(State, masks) + number * QUAD_BYTES;
        return QUAD_BYTES;
    case BANK_GENERAL:
        *offset = offsetof(State, general) + number * QUAD_BYTES;
        return QUAD_BYTES;
    case BANK_MEMORY:
        *offset = offsetof(State, data) + OPERAND_AT;
        return trial->instruction.has_vector_index ? WIDEST_BYTES : trial->instruction.access_size;
    default:
        return 0;
    }
}

static void draw_operand(const Trial *trial, LaneOperand operand, State *state, Vector *neighbour)
{
    size_t offset = 0, size = locate(trial, operand, &offset);
    unsigned lane_size = operand.bank == BANK_MASK ? QUAD_BYTES : trial->form.source_lane_size;

    for (unsigned i = 0; i < (size + lane_size - 1) / lane_size; i++)
        vector_set_lane(neighbour, lane_size, i, draw_lane(vector_lane(neighbour, lane_size, i)));
    memcpy((uint8_t *)state + offset, neighbour, size);
}

static bool draw_values(Trial *trial, uint64_t operand_address)
{
    State *values = &trial->values;
    Vector neighbour = {0};

    for (unsigned role = 0; role < OPERAND_ROLES; role++)
        draw_operand(trial, operand_in_role(&trial->form, role), values, &neighbour);
    memcpy(engine_cpu.vectors, values->vectors, sizeof values->vectors);
    memcpy(engine_cpu.masks, values->masks, sizeof values->masks);
    memcpy(engine_cpu.registers, values->general, sizeof values->general);
    if (!aim_operand(&trial->instruction, &trial->form, operand_address, &seed))
        return false;
    memcpy(values->vectors, engine_cpu.vectors, sizeof values->vectors);
    memcpy(values->general, engine_cpu.registers, sizeof values->general);
    memset(&trial->undefined, 0, sizeof(State));
    memset(&trial->varying, 0, sizeof(State));
    return true;
}

static bool is_address(const Trial *trial, LaneOperand operand)
{
    const Decoded *instruction = &trial->instruction;

    if (operand.bank == BANK_GENERAL)
        return operand.number == RSP || operand.number == instruction->memory.base ||
               operand.number == instruction->memory.index;
    return instruction->has_vector_index && is_same_operand(operand, trial->form.sources[0]);
}

// A gather's first source is its index, so its memory has no role.
static LaneOperand draw_input(const Trial *trial, unsigned *role)
{
    for (;;) {
        LaneOperand operand =
            operand_in_role(&trial->form, *role = random_below(&seed, OPERAND_ROLES));

        if (*role == 0 && trial->instruction.has_vector_index)
            return (LaneOperand){BANK_MEMORY, 0};
        if (operand.bank && operand.bank != BANK_FLAGS && !is_address(trial, operand))
            return operand;
    }
}

// ---- Judging. ----

static bool selects(const LaneInstruction *form, LaneOperand operand)
{
    LaneOperation operation = form->operation;
    unsigned selector = form->source_count - 1U;
    bool has_selector = (operation >= LANES_PERMUTE && operation < LANES_LOGIC) ||
                        operation == LANES_EXTRACT_FIELD || operation == LANES_INSERT_FIELD;

    if (operation == LANES_PERMUTE || operation == LANES_SELECT_BYTES_OF_BITS)
        selector = 0;
    else if (operation == LANES_PERMUTE_TWO)
        selector = form->constant;
    return is_same_operand(operand, form->mask) ||
           (has_selector && !(form->traits & LANES_TAKE_IMMEDIATE) &&
            is_same_operand(operand, form->sources[selector]));
}

static bool is_mask_of_comparison(const LaneInstruction *form, LaneOperand operand)
{
    return is_comparison(form) && form->mask.bank && is_same_operand(operand, form->mask);
}

static bool is_exact(const LaneInstruction *form)
{
    return form->operation < LANES_COMPARE_FLOATS || form->operation == LANES_ADD_MASKS ||
           form->operation == LANES_CONFLICT || form->operation >= LANES_GATHER;
}

static void add_variant(Trial *trial, State *variant, const State *first)
{
    if (run(variant))
        return;
    for (size_t i = 0; i < COUNT_OF(first->words); i++)
        trial->varying.words[i] |= variant->words[i] ^ first->words[i];
}

static void judge(Trial *trial, bool must_be_exact)
{
    uint64_t missed = 0, spurious = 0;

    follow(trial);
    if (window.address_reports + window.condition_reports)
        return; // What depends on a reported mask counts as defined.
    for (size_t i = 0; i < COUNT_OF(trial->marked.words); i++) {
        missed |= trial->varying.words[i] & ~trial->marked.words[i];
        spurious |= trial->marked.words[i] & ~trial->varying.words[i];
    }
    if (missed)
        complain(&trial->instruction, "unsound");
    else if (spurious && must_be_exact)
        complain(&trial->instruction, "imprecise");
    trials++;
    evex_trials += trial->instruction.encoding == ENCODING_EVEX;
}

static void flip(State *state, size_t bit)
{
    ((uint8_t *)state)[bit / 8] ^= 1 << bit % 8;
}

// One bit of a computation may spoil one part of its result, or one of each for a broadcast.
static void judge_spread(const Trial *trial)
{
    const LaneInstruction *form = &trial->form;
    size_t offset = 0, size = locate(trial, form->destination, &offset), marked_bytes = 0;
    bool is_by_part =
        form->operation >= LANES_COMPARE_FLOATS && form->operation <= LANES_PACK_WHOLE;

    for (size_t i = 0; i < size; i++)
        marked_bytes += ((const uint8_t *)&trial->marked)[offset + i] != 0;
    if (is_by_part && !(form->traits & LANES_BROADCAST_MEMORY) && !form->mask.bank &&
        !is_same_operand(form->sources[0], form->sources[1]) &&
        marked_bytes > form->part_size + (form->upper.bank ? 1U : 0))
        complain(&trial->instruction, "one bit spoils several lanes");
}

// A lane of a minimum or a maximum that cannot vary is wholly defined.
static void judge_extreme(const Trial *trial)
{
    const LaneInstruction *form = &trial->form;
    const Vector *marked = &trial->marked.vectors[form->destination.number];
    const Vector *varying = &trial->varying.vectors[form->destination.number];

    for (unsigned i = 0; i < form->lane_count; i++)
        if (vector_lane(marked, form->lane_size, i) && !vector_lane(varying, form->lane_size, i))
            complain(&trial->instruction, "a settled lane is undefined");
}

static void try_few_bits(Trial *trial, const State *first)
{
    size_t bits[MOST_UNDEFINED_BITS], place = random_next(&seed);
    unsigned count = 1 + random_below(&seed, MOST_UNDEFINED_BITS), role;
    bool has_defined_selectors = true;
    State changed = trial->values, variant;

    for (unsigned i = 0; i < count; i++) {
        LaneOperand operand = draw_input(trial, &role);
        size_t offset = 0, size = locate(trial, operand, &offset);

        size = random_below(&seed, 4)
                   ? min_u64(size, (size_t)trial->form.lane_size * trial->form.lane_count)
                   : size;
        place += random_below(&seed, 3);
        bits[i] = 8 * offset + place % (8 * size);
        ((uint8_t *)&trial->undefined)[bits[i] / 8] |= 1 << bits[i] % 8;
        has_defined_selectors &=
            !selects(&trial->form, operand) || is_mask_of_comparison(&trial->form, operand);
    }
    for (unsigned step = 1; step < 1U << count; step++) {
        flip(&changed, bits[__builtin_ctz(step)]);
        variant = changed;
        add_variant(trial, &variant, first);
    }
    judge(trial, has_defined_selectors && is_exact(&trial->form));
    if (has_defined_selectors &&
        (trial->form.operation == LANES_MINIMUM || trial->form.operation == LANES_MAXIMUM))
        judge_extreme(trial);
    if (count == 1)
        judge_spread(trial);
}

static void note_influence(const Trial *trial, unsigned role)
{
    const Decoded *instruction = &trial->instruction;
    size_t offset = 0, size = locate(trial, trial->form.destination, &offset);
    Influence *influence = map_obtain(&influences, instruction->map << 8 | instruction->opcode,
                                      key_bits(instruction->key, BY_PREFIX) * OPERAND_ROLES + role,
                                      &arena, sizeof *influence);

    for (size_t i = 0; i < min_u64(size, trial->form.lane_size); i++) {
        influence->marks |= ((const uint8_t *)&trial->marked)[offset + i];
        influence->changes |= ((const uint8_t *)&trial->varying)[offset + i];
    }
    influence->instruction = *instruction;
}

static void try_whole_operand(Trial *trial, const State *first)
{
    enum { VARIANTS = 4 };
    unsigned role;
    LaneOperand operand = draw_input(trial, &role);
    size_t offset = 0, size = locate(trial, operand, &offset);
    Vector neighbour = {0};

    memset((uint8_t *)&trial->undefined + offset, 0xff, size);
    for (int i = 0; i < VARIANTS; i++) {
        State variant = trial->values;

        if (i < 2)
            memset((uint8_t *)&variant + offset, -i, size);
        else
            draw_operand(trial, operand, &variant, &neighbour);
        add_variant(trial, &variant, first);
    }
    judge(trial, (trial->form.operation < LANES_LOGIC && !selects(&trial->form, operand)) ||
                     (is_mask_of_comparison(&trial->form, operand) && is_exact(&trial->form)));
    if (!is_exact(&trial->form) && role < MOST_LANE_SOURCES &&
        !is_same_operand(trial->form.sources[0], trial->form.sources[1]))
        note_influence(trial, role);
}

// The page before the data is a guard, which the operand straddles.
static void try_guard(Trial *trial)
{
    const Decoded *instruction = &trial->instruction;
    uint64_t guarded = 1 + random_below(&seed, instruction->access_size);
    State state;

    draw_values(trial, window.address + OPERAND_AT - guarded);
    state = trial->values;
    if (trial->form.mask.bank == BANK_MASK) // An empty mask may excuse a misaligned operand.
        state.masks[trial->form.mask.number] = UINT64_MAX;
    if (run(&state))
        return; // It needs alignment.
    draw_values(trial, window.address - guarded);
    state = trial->values;
    follow(trial);
    if (window.has_strayed != (run(&state) != 0))
        complain(instruction, window.has_strayed ? "it touches less" : "it touches more");
    guarded_trials++;
}

static void try_encoding(uint8_t code[ENCODING_BYTES])
{
    enum { TRIALS_OF_VEX = 8 }; // The walk has far more samples of a legacy instruction.
    static Trial trial;
    Decoded *instruction = &trial.instruction;
    State first;

    decode(instruction, code, ENCODING_BYTES, processor_code_address());
    if (!decode_lanes(&trial.form, instruction) || is_address(&trial, trial.form.destination) ||
        (instruction->states & STATE_AVX512 && !has_avx512))
        return;
    processor_load(instruction);
    for (unsigned i = instruction->encoding ? TRIALS_OF_VEX : 1; i > 0; i--) {
        if (!draw_values(&trial, window.address + OPERAND_AT))
            return;
        first = trial.values;
        if (run(&first))
            return;
        if (random_below(&seed, 3))
            try_few_bits(&trial, &first);
        else
            try_whole_operand(&trial, &first);
        if (trial.form.mask.bank && trial.form.traits & LANES_SUPPRESS_FAULTS &&
            instruction->access)
            try_guard(&trial);
    }
}

static void judge_influences(void)
{
    MAP_FOR_EACH (entry, influences) {
        const Influence *influence = entry->value;

        if (influence->marks && !influence->changes)
            complain(&influence->instruction, "a source has no influence");
    }
}

TEST(the_marked_bits_are_those_that_vary)
{
    if (!__builtin_cpu_supports("avx2"))
        skip();
    has_avx512 = __builtin_cpu_supports("avx512bw");
    processor_start(&machine);
    window.address = processor_data_address();
    for (unsigned round = 0; round < rounds; round++)
        for_each_encoding(3 + round, try_encoding);
    judge_influences();
    print_message("# %zu trials, %zu of them of EVEX; %zu at a guard page\n", trials, evex_trials,
                  guarded_trials);
    assert_int_equal(complaints, 0);
    assert_true(trials > 50000 && guarded_trials > 500 && (evex_trials > 50000) == has_avx512);
}

// An argument asks for so many times the trials.
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_marked_bits_are_those_that_vary)};

    if (argc > 1)
        rounds = (unsigned)strtoul(argv[1], NULL, 10);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
