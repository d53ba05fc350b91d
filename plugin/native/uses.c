#include "plugin/native/uses.h"

#include "engine/copies.h"

static void add(Uses *uses, Memory memory, size_t size, AccessKind kind)
{
    uses->items[uses->count++] = (Use){memory, (uint8_t)min_u64(size, LARGEST_USE), kind, false};
}

static bool is_beyond_code(const Decoded *instruction)
{
    const Memory *memory = &instruction->memory;
    bool has_odd_segment =
        memory->segment == SEGMENT_FS && (memory->is_32_bit || memory->base == RIP);

    return instruction->effect == EFFECT_STRAY_ACCESS || instruction->has_vector_index ||
           instruction->uses_gs || has_odd_segment ||
           (instruction->access &&
            (!instruction->access_size || instruction->access_size > LARGEST_USE));
}

static void add_operand(Uses *uses, const Decoded *instruction)
{
    static const AccessKind kinds[] = {[MEMORY_READ] = ACCESS_READ,
                                       [MEMORY_WRITE] = ACCESS_WRITE,
                                       [MEMORY_READ | MEMORY_WRITE] = ACCESS_MODIFY};

    add(uses, instruction->memory, instruction->access_size, kinds[instruction->access]);
    uses->items[0].is_masked =
        instruction->effect == EFFECT_MASKED_BY_VECTOR || decoded_mask(instruction);
}

// A prefix changes the segment of the source alone.
static void add_elements(Uses *uses, const Decoded *string)
{
    Memory source = string->memory, target = string->memory;

    source.base = RSI;
    target.base = RDI;
    target.segment = NO_SEGMENT;
    if (string->registers_read & register_bit(RSI))
        add(uses, source, string->access_size, ACCESS_READ);
    if (string->registers_read & register_bit(RDI))
        add(uses, target, string->access_size,
            string->implicit_access & MEMORY_WRITE ? ACCESS_WRITE : ACCESS_READ);
}

static size_t stack_word_size(const Decoded *instruction)
{
    if (instruction->form == FORM_PUSH_FLAGS || instruction->form == FORM_POP_FLAGS)
        return instruction->access_size;
    if (instruction->effect != EFFECT_PUSH && instruction->effect != EFFECT_POP)
        return QWORD;
    Operands operands = decode_operands(instruction);
    return operands.destination.size | operands.first.size;
}

static void add_stack_word(Uses *uses, const Decoded *instruction)
{
    size_t size = stack_word_size(instruction);

    if (instruction->implicit_access & MEMORY_WRITE)
        add(uses, memory_from(RSP, -(int64_t)size), size, ACCESS_WRITE);
    else
        add(uses, memory_from(instruction->effect == EFFECT_LEAVE ? RBP : RSP, 0), size,
            ACCESS_READ);
}

static void add_all(Uses *uses, const Decoded *instruction)
{
    if (instruction->access)
        add_operand(uses, instruction);
    if (instruction->form == FORM_STRING)
        add_elements(uses, instruction);
    else if (instruction->implicit_access)
        add_stack_word(uses, instruction);
}

Uses uses_of_element(const Decoded *instruction)
{
    Uses uses;

    uses.count = 0;
    uses.is_beyond_code = false;
    if (!(instruction->access | instruction->implicit_access))
        return uses;
    uses.is_beyond_code = is_beyond_code(instruction);
    if (!uses.is_beyond_code)
        add_all(&uses, instruction);
    return uses;
}

Uses uses_at_any_address(const Decoded *instruction)
{
    Uses uses = {.count = 0};

    add_all(&uses, instruction);
    return uses;
}

Uses uses_of(const Decoded *instruction)
{
    Uses uses = uses_of_element(instruction);

    if (repeats_by_itself(instruction))
        uses.count = 0;
    return uses;
}

bool uses_stack_step(const Decoded *instruction, int64_t *distance)
{
    if (!instruction->implicit_access || instruction->form == FORM_STRING ||
        instruction->effect == EFFECT_LEAVE || is_beyond_code(instruction))
        return false;
    Operand destination = decode_operands(instruction).destination;
    int64_t size = (int64_t)stack_word_size(instruction);

    *distance = instruction->implicit_access & MEMORY_WRITE ? -size : size;
    return destination.kind != IN_REGISTER || destination.reg != RSP;
}

static bool is_out_of_reach(const CodeWriter *writer, Memory memory)
{
    return memory.base == RIP ? !encoder_reaches(writer->out, (uint64_t)memory.displacement)
                              : !fits_32_bits(memory.displacement + LARGEST_USE);
}

static Memory add_thread_pointer(CodeWriter *writer, Memory memory, Register scratch)
{
    encode_load(writer->out, QWORD, scratch, memory_at(&engine_cpu.fs_base));
    if (memory.base != NO_REGISTER)
        encode_load_address(writer->out, QWORD, scratch,
                            (Memory){.base = memory.base, .index = scratch});
    return (Memory){memory.displacement, scratch, memory.index, .shift = memory.shift};
}

Memory operand_locate(CodeWriter *writer, Memory memory, Register scratch)
{
    writer_give_back(writer, address_registers(memory));
    if (memory.segment == NO_SEGMENT && !is_out_of_reach(writer, memory))
        return memory;
    writer_borrow(writer, scratch);
    if (memory.segment == SEGMENT_FS)
        return add_thread_pointer(writer, memory, scratch);
    if (address_registers(memory))
        encode_load_address(writer->out, QWORD, scratch, memory);
    else
        encode_constant(writer->out, scratch, (uint64_t)memory.displacement);
    return memory_from(scratch, 0);
}
