#include "tests/engine/random/assembler.h"

#include <string.h>

void put_bytes(Assembler *out, const void *bytes, size_t count)
{
    memcpy(out->next, bytes, count);
    out->next += count;
}

void put_dword(Assembler *out, uint64_t value)
{
    put_bytes(out, &value, sizeof(uint32_t));
}

void put_with_register(Assembler *out, unsigned opcode, Register reg)
{
    if (reg >= R8)
        PUT(out, 0x41);
    PUT(out, opcode | (reg & 7));
}

void put_constant(Assembler *out, Register to, uint64_t value)
{
    if (value <= UINT32_MAX) {
        put_with_register(out, 0xb8, to);
        put_dword(out, value);
    } else {
        PUT(out, 0x48 | to >> 3, 0xb8 | (to & 7));
        put_bytes(out, &value, sizeof value);
    }
}

void put_on_stack(Assembler *out, unsigned opcode, Register reg, int8_t offset)
{
    PUT(out, 0x48 | (reg >> 3) << 2, opcode, 0x44 | (reg & 7) << 3, 0x24, offset);
}

void put_distance(Assembler *out, const void *target)
{
    put_dword(out, (uintptr_t)target - (uintptr_t)out->next - sizeof(uint32_t));
}

uint8_t *put_forward(Assembler *out)
{
    put_dword(out, 0);
    return out->next;
}

void land(const Assembler *out, uint8_t *label)
{
    uint32_t distance = (uint32_t)(out->next - label);

    memcpy(label - sizeof distance, &distance, sizeof distance);
}

bool reaches(const Assembler *out, const void *target)
{
    return (uintptr_t)target - (uintptr_t)out->next + (3U << 29) < 3U << 30;
}

Register draw_register(Assembler *out)
{
    static const Register borrowed[] = {RAX, RCX, R11};
    Register reg = (Register)random_below(&out->seed, REGISTER_COUNT);

    return reg == RSP || one_in(&out->seed, 2) ? borrowed[reg % COUNT_OF(borrowed)] : reg;
}

uint64_t segment_base(const Assembler *out, SegmentBase segment)
{
    const EngineCpu *cpu = &out->sequence->first_cpu;

    return segment == SEGMENT_FS ? cpu->fs_base : segment == SEGMENT_GS ? cpu->gs_base : 0;
}

// vmovdqu, by way of %rax.
static void load_indices(Assembler *out, const Decoded *gather)
{
    const uint8_t *prefix = gather->bytes + gather->prefix_length;
    unsigned vector = (gather->bytes[gather->modrm_offset + 1] >> 3 & 7) | (~prefix[1] >> 3 & 8);
    unsigned high = gather->encoding == ENCODING_EVEX ? ~prefix[3] >> 3 & 1 : 0;

    put_constant(out, RAX, (uintptr_t)out->sequence->storage->indices);
    if (gather->encoding == ENCODING_EVEX)
        PUT(out, 0x62, 0xf1 ^ (vector & 8) << 4 ^ high << 4, 0xfe, 0x48);
    else
        PUT(out, 0xc5, 0xfe ^ (vector & 8) << 4);
    PUT(out, 0x6f, (vector & 7) << 3);
}

static bool aim_by_registers(Assembler *out, const Decoded *instruction, uint64_t address)
{
    Memory memory = instruction->memory;
    uint64_t index = memory.index == NO_REGISTER ? 0 : random_below(&out->seed, 100);
    uint64_t base = address - memory.displacement - (index << memory.shift);

    if (memory.base == RSP || memory.base == memory.index)
        return false;
    if (instruction->has_vector_index)
        load_indices(out, instruction);
    if (memory.index != NO_REGISTER)
        put_constant(out, memory.index, index);
    put_constant(out, memory.base, memory.is_32_bit ? base ^ random_next(&out->seed) << 32 : base);
    return true;
}

static bool aim(Assembler *out, Decoded *instruction, uint64_t address)
{
    Memory memory = instruction->memory;
    uint8_t *after_modrm = instruction->bytes + instruction->modrm_offset + 1;

    if (memory.is_32_bit && address > UINT32_MAX - 2 * PAGE)
        return false;
    if (instruction->form == FORM_WIDE_ADDRESS) {
        size_t size = memory.is_32_bit ? sizeof(uint32_t) : sizeof(uint64_t);
        memcpy(instruction->bytes + instruction->length - size, &address, size);
        return true;
    }
    if (memory.base < REGISTER_COUNT)
        return aim_by_registers(out, instruction, address);
    if (instruction->has_vector_index)
        return false;
    if ((after_modrm[-1] & 7) == 5) { // Relative to %rip or %eip.
        uint32_t distance = address - (uintptr_t)out->next - instruction->length;
        memcpy(after_modrm, &distance, sizeof distance);
        return memory.is_32_bit || reaches(out, (const void *)address);
    }
    if (memory.index == NO_REGISTER && address > INT32_MAX)
        return false;
    uint32_t displacement = memory.index == NO_REGISTER ? address : address & 0xff;
    memcpy(after_modrm + 1, &displacement, sizeof displacement);
    if (memory.index != NO_REGISTER)
        put_constant(out, memory.index, (address - displacement) >> memory.shift);
    return true;
}

bool put_aimed(Assembler *out, Decoded instruction, const void *target)
{
    uint64_t address = (uintptr_t)target - segment_base(out, instruction.memory.segment);

    if (instruction.implicit_access && !(instruction.registers_read & register_bit(RSP))) {
        if (instruction.memory.is_32_bit)
            return false;
        put_constant(out, RBX, address); // For xlat.
        put_constant(out, RDI, address); // For maskmov.
    } else if (instruction.has_memory && !aim(out, &instruction, address)) {
        return false;
    }
    put_bytes(out, instruction.bytes, instruction.length);
    return true;
}
