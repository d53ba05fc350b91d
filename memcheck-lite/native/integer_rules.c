// Moves, logic, sums, comparisons and shifts of general registers and memory.
#include "memcheck-lite/native/rules.h"

// The operands of a sum or a logical operation, and its result, in scratch registers.
typedef struct {
    Encoder *out;
    Register first, first_bits, second, second_bits, result_bits;
} Terms;

static Operands operands_of(const Careful *careful)
{
    return decode_operands(careful->site.instruction);
}

static bool is_same_register(Operand one, Operand other)
{
    return one.kind == other.kind && one.reg == other.reg && one.reg != NO_REGISTER;
}

static void combine(Encoder *out, Operation operation, Register first, Register second)
{
    encode_register_with_register(out, operation, QWORD, first, second);
}

// ---- Moves. ----

static void write_copy(Careful *careful)
{
    Operands operands = operands_of(careful);

    if (operand_is_clean(careful, operands.first)) {
        operand_clear_bits(careful, operands.destination);
        return;
    }
    Register bits = careful_scratch(careful, 0);
    operand_load_bits(careful, bits, operands.first,
                      careful->site.instruction->effect == EFFECT_SIGN_EXTEND);
    operand_store_bits(careful, operands.destination, bits);
}

static void write_choice(Careful *careful)
{
    Operands operands = operands_of(careful);
    Register kept = careful_scratch(careful, 0), taken = careful_scratch(careful, 1);

    operand_load_bits(careful, kept, operands.destination, false);
    operand_load_bits(careful, taken, operands.first, false);
    writer_give_back_flags(careful->site.writer, ALL_FLAGS);
    encode_move_if(careful->site.writer->out, careful->site.instruction->condition, QWORD, kept,
                   taken);
    operand_store_bits(careful, operands.destination, kept);
}

static void write_push(Careful *careful)
{
    Operand pushed = operands_of(careful).first;
    Register bits = careful_scratch(careful, 0);

    operand_load_bits(careful, bits, pushed, false);
    encode_store(careful->site.writer->out, pushed.size,
                 careful_bits_of_memory(careful, memory_from(RSP, -pushed.size)), bits);
}

static void write_pop(Careful *careful)
{
    bool is_leave = careful->site.instruction->effect == EFFECT_LEAVE;
    Operand popped =
        is_leave ? (Operand){IN_REGISTER, RBP, QWORD} : operands_of(careful).destination;
    Register bits = careful_scratch(careful, 0);

    encode_load_extended(careful->site.writer->out, popped.size, false, bits,
                         careful_bits_of_memory(careful, memory_from(is_leave ? RBP : RSP, 0)));
    operand_store_bits(careful, popped, bits);
}

// ---- Flags. ----

static bool has_live_flags(const Careful *careful)
{
    return careful->site.instruction->flags_written && site_live_flags_after(&careful->site);
}

static void store_recipe_operand(Careful *careful, unsigned number, Register value, Register bits)
{
    Encoder *out = careful->site.writer->out;
    FlagRecipe *recipe = &register_taints.recipe;

    encode_store(out, QWORD, memory_at(number ? &recipe->second : &recipe->first), value);
    encode_store(out, QWORD, memory_at(&register_taints.flags[number]), bits);
}

static void store_recipe_operation(Careful *careful, unsigned operation, size_t size)
{
    encode_store_constant(careful->site.writer->out, QWORD,
                          memory_at(&register_taints.recipe.operation),
                          (int32_t)(operation + floor_log2(size)));
    careful_set(careful, FLAGS_SLOT, false);
}

// ---- Logic and sums. ----

static Terms borrow_terms(Careful *careful)
{
    site_borrow_flags(&careful->site);
    return (Terms){careful->site.writer->out,   careful_scratch(careful, 0),
                   careful_scratch(careful, 1), careful_scratch(careful, 2),
                   careful_scratch(careful, 3), careful_scratch(careful, 4)};
}

static Terms load_terms(Careful *careful, const Operands *operands)
{
    Terms terms = borrow_terms(careful);

    operand_load_value(careful, terms.first, operands->first, operands->constant);
    operand_load_value(careful, terms.second, operands->second, operands->constant);
    operand_load_bits(careful, terms.first_bits, operands->first, false);
    operand_load_bits(careful, terms.second_bits, operands->second, false);
    return terms;
}

// A defined zero decides its bit of the result. The first term gets the result's value.
static void compute_and(Terms terms)
{
    encode_move(terms.out, QWORD, terms.result_bits, terms.second);
    combine(terms.out, OR, terms.result_bits, terms.second_bits);
    combine(terms.out, AND, terms.result_bits, terms.first_bits);
    combine(terms.out, AND, terms.second_bits, terms.first);
    combine(terms.out, OR, terms.result_bits, terms.second_bits);
    combine(terms.out, AND, terms.first, terms.second);
}

static void compute_or(Terms terms)
{
    encode_not(terms.out, terms.first);
    encode_not(terms.out, terms.second);
    compute_and(terms);
    encode_not(terms.out, terms.first);
}

static void compute_xor(Terms terms)
{
    encode_move(terms.out, QWORD, terms.result_bits, terms.first_bits);
    combine(terms.out, OR, terms.result_bits, terms.second_bits);
    combine(terms.out, XOR, terms.first, terms.second);
}

static void write_logic(Careful *careful)
{
    Operands operands = operands_of(careful);
    Effect effect = careful->site.instruction->effect;
    Terms terms = load_terms(careful, &operands);

    (effect == EFFECT_OR ? compute_or : effect == EFFECT_XOR ? compute_xor : compute_and)(terms);
    if (has_live_flags(careful)) {
        encode_constant(terms.out, terms.second, 0);
        store_recipe_operand(careful, 0, terms.first, terms.result_bits);
        store_recipe_operand(careful, 1, terms.second, terms.second);
        store_recipe_operation(careful, RECIPE_LOGIC, operands.first.size);
    }
    if (operands.destination.kind != NO_OPERAND)
        operand_store_bits(careful, operands.destination, terms.result_bits);
}

// A carry or a borrow can vary only where it differs between the two extreme results.
static void compute_sum(Terms terms, Operation operation)
{
    Register greatest = terms.first, least = terms.first_bits;

    encode_move(terms.out, QWORD, terms.result_bits, terms.first_bits);
    combine(terms.out, OR, terms.result_bits, terms.second_bits);
    combine(terms.out, OR, greatest, terms.first_bits);
    combine(terms.out, XOR, least, greatest);
    combine(terms.out, OR, terms.second, terms.second_bits);
    combine(terms.out, XOR, terms.second_bits, terms.second);
    combine(terms.out, operation, greatest, operation == ADD ? terms.second : terms.second_bits);
    combine(terms.out, operation, least, operation == ADD ? terms.second_bits : terms.second);
    combine(terms.out, XOR, greatest, least);
    combine(terms.out, OR, terms.result_bits, greatest);
}

// Compilers shift a bit-field into place by adding it to itself, where no carry can vary.
static void compute_double(Terms terms)
{
    encode_load_address(terms.out, QWORD, terms.result_bits,
                        (Memory){.base = terms.first_bits, .index = terms.first_bits});
}

static void write_sum(Careful *careful)
{
    Operands operands = operands_of(careful);
    bool adds = careful->site.instruction->effect == EFFECT_ADD;
    Terms terms = load_terms(careful, &operands);

    if (has_live_flags(careful)) {
        store_recipe_operand(careful, 0, terms.first, terms.first_bits);
        store_recipe_operand(careful, 1, terms.second, terms.second_bits);
        store_recipe_operation(careful, adds ? RECIPE_ADD : RECIPE_SUB, operands.first.size);
    }
    if (operands.destination.kind == NO_OPERAND)
        return;
    if (is_same_register(operands.first, operands.second))
        compute_double(terms);
    else
        compute_sum(terms, adds ? ADD : SUBTRACT);
    operand_store_bits(careful, operands.destination, terms.result_bits);
}

static void load_address_term(Careful *careful, Register value, Register bits, Register reg)
{
    Operand term = {reg < REGISTER_COUNT ? IN_REGISTER : IS_CONSTANT, reg, QWORD};

    operand_load_value(careful, value, term, 0);
    operand_load_bits(careful, bits, term, false);
}

// First the registers, and then the displacement.
static void write_address(Careful *careful)
{
    Memory memory = careful->site.instruction->memory;
    Terms terms = borrow_terms(careful);

    load_address_term(careful, terms.first, terms.first_bits, memory.base);
    if (memory.index != NO_REGISTER) {
        Register sum = careful_scratch(careful, SCRATCH_COUNT - 1);
        load_address_term(careful, terms.second, terms.second_bits, memory.index);
        encode_shift(terms.out, SHIFT_LEFT, QWORD, terms.second, memory.shift);
        encode_shift(terms.out, SHIFT_LEFT, QWORD, terms.second_bits, memory.shift);
        encode_load_address(terms.out, QWORD, sum,
                            (Memory){.base = terms.first, .index = terms.second});
        if (memory.base == memory.index && !memory.shift)
            compute_double(terms);
        else
            compute_sum(terms, ADD);
        encode_move(terms.out, QWORD, terms.first, sum);
        encode_move(terms.out, QWORD, terms.first_bits, terms.result_bits);
    }
    if (memory.displacement) {
        encode_constant(terms.out, terms.second, (uint64_t)memory.displacement);
        encode_constant(terms.out, terms.second_bits, 0);
        compute_sum(terms, ADD);
    }
    operand_store_bits(careful, operands_of(careful).destination,
                       memory.displacement ? terms.result_bits : terms.first_bits);
}

// ---- Shifts. ----

static Shift shift_of(const Decoded *instruction)
{
    return instruction->effect == EFFECT_SHIFT_LEFT    ? SHIFT_LEFT
           : instruction->effect == EFFECT_SHIFT_RIGHT ? SHIFT_RIGHT
                                                       : SHIFT_SIGNED;
}

static uint8_t constant_count(const Operands *operands)
{
    return operands->constant & (operands->first.size == QWORD ? 63 : 31);
}

// The recipe has the result, and what it was one step before.
static void write_shift_with_flags(Careful *careful, Register bits)
{
    Operands operands = operands_of(careful);
    Shift shift = shift_of(careful->site.instruction);
    Width width = operands.first.size;
    Encoder *out = careful->site.writer->out;
    Register value = careful_scratch(careful, 1);
    const uint8_t counts[] = {1, constant_count(&operands) - 1};

    operand_load_value(careful, value, operands.first, 0);
    for (unsigned number = COUNT_OF(counts); number--;) {
        encode_shift(out, shift, width, value, counts[number]);
        encode_shift(out, shift, width, bits, counts[number]);
        store_recipe_operand(careful, number, value, bits);
    }
    store_recipe_operation(careful, shift == SHIFT_LEFT ? RECIPE_SHIFT_LEFT : RECIPE_SHIFT_RIGHT,
                           width);
}

static void require_count(Careful *careful)
{
    Operand count = operands_of(careful).second;

    if (count.kind == IN_REGISTER)
        careful_require_register(careful, count.reg, BYTE);
}

static void write_shift(Careful *careful)
{
    Operands operands = operands_of(careful);
    Shift shift = shift_of(careful->site.instruction);
    CodeWriter *writer = careful->site.writer;
    Register bits = careful_scratch(careful, 0);

    site_borrow_flags(&careful->site);
    operand_load_bits(careful, bits, operands.first, false);
    if (has_live_flags(careful)) {
        write_shift_with_flags(careful, bits);
    } else if (operands.second.kind == IS_CONSTANT) {
        encode_shift(writer->out, shift, operands.first.size, bits, constant_count(&operands));
    } else {
        writer_borrow(writer, RCX);
        operand_load_value(careful, RCX, operands.second, 0);
        encode_shift_by_cl(writer->out, shift, operands.first.size, bits);
    }
    operand_store_bits(careful, operands.destination, bits);
}

// ---- The choice. ----

static void clear_destination(Careful *careful)
{
    operand_clear_bits(careful, operands_of(careful).destination);
}

static void keep_bits(Careful *careful)
{
    Operand operand = operands_of(careful).destination;

    if (operand.kind == IN_REGISTER && operand.size == DWORD)
        write_copy(careful);
}

static bool has_defined_result(const Careful *careful, const Operands *operands)
{
    const Decoded *instruction = careful->site.instruction;
    Effect effect = instruction->effect;

    if (effect == EFFECT_ADDRESS)
        return !(address_registers(instruction->memory) & ~careful->clean & ~register_bit(RSP));
    if (effect == EFFECT_POP || effect == EFFECT_PUSH || effect == EFFECT_CHOOSE)
        return false;
    bool cancels = effect == EFFECT_XOR || effect == EFFECT_SUBTRACT || effect == EFFECT_COMPARE;
    return (cancels && is_same_register(operands->first, operands->second)) ||
           (operand_is_clean(careful, operands->first) &&
            operand_is_clean(careful, operands->second));
}

static void write_defined_result(Careful *careful)
{
    clear_destination(careful);
    if (careful->site.instruction->flags_written)
        careful_clear_flags(careful);
}

static void require_flags_if_read(Careful *careful)
{
    if (careful->site.instruction->flags_read)
        careful_require_flags(careful);
}

static const NativeRule rules[] = {
    [EFFECT_COPY] = {NULL, write_copy},
    [EFFECT_SIGN_EXTEND] = {NULL, write_copy},
    [EFFECT_CHOOSE] = {careful_require_flags, write_choice},
    [EFFECT_NOT] = {NULL, keep_bits},
    [EFFECT_AND] = {NULL, write_logic},
    [EFFECT_OR] = {NULL, write_logic},
    [EFFECT_XOR] = {NULL, write_logic},
    [EFFECT_TEST] = {NULL, write_logic},
    [EFFECT_ADD] = {NULL, write_sum},
    [EFFECT_SUBTRACT] = {NULL, write_sum},
    [EFFECT_COMPARE] = {NULL, write_sum},
    [EFFECT_SHIFT_LEFT] = {require_count, write_shift},
    [EFFECT_SHIFT_RIGHT] = {require_count, write_shift},
    [EFFECT_SHIFT_SIGNED] = {require_count, write_shift},
    [EFFECT_ADDRESS] = {NULL, write_address},
    [EFFECT_PUSH] = {NULL, write_push},
    [EFFECT_POP] = {NULL, write_pop},
    [EFFECT_LEAVE] = {NULL, write_pop},
};

// Whether this is the lea of `x ^ (x - 1)`, which only VEX sees as a whole.
static bool starts_mask_to_lowest(const Careful *careful)
{
    const Decoded *instruction = careful->site.instruction;

    return instruction->effect == EFFECT_ADDRESS && instruction->memory.displacement == -1 &&
           instruction->memory.index == NO_REGISTER && !site_ends_block(&careful->site) &&
           instruction[1].effect == EFFECT_XOR &&
           instruction[1].registers_read ==
               (instruction->registers_read | instruction->registers_written);
}

// A recipe cannot say that some flags stay, as they do after inc or a shift by %cl.
const NativeRule *integer_rule_for(const Careful *careful)
{
    static const NativeRule for_defined_result = {require_flags_if_read, write_defined_result};
    const Decoded *instruction = careful->site.instruction;
    Operands operands = operands_of(careful);

    if (instruction->effect == EFFECT_OTHER || instruction->effect > EFFECT_LEAVE ||
        instruction->memory.is_32_bit || operands.destination.reg == RSP ||
        (has_live_flags(careful) && instruction->flags_killed != ALL_FLAGS))
        return NULL;
    if (instruction->effect != EFFECT_LEAVE && has_defined_result(careful, &operands))
        return &for_defined_result;
    return starts_mask_to_lowest(careful) ? NULL : &rules[instruction->effect];
}
