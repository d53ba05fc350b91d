#include "callcount/amd64/assembler.h"

enum { REX_B = REX | 1, CALL_R11 = 0xd3, JUMP_R11 = 0xe3, STORE_SIZE = 11 };

void put_increment(MachineCode *code, const uint64_t *counter)
{
    CODE_APPEND(code, REX_W, 0xff, 0x04, 0x25);
    code_append_32(code, (uintptr_t)counter);
}

void put_add_to_state(MachineCode *code, int32_t offset, uint64_t addend)
{
    bool is_byte = addend <= INT8_MAX;

    CODE_APPEND(code, REX_W, is_byte ? 0x83 : 0x81, 0x80 | RBP);
    code_append_32(code, (uint64_t)offset);
    code_append(code, &addend, is_byte ? 1 : 4);
}

static void put_long_constant(MachineCode *code, Register target, uint64_t value)
{
    CODE_APPEND(code, REX_W | target >> 3, 0xb8 | (target & 7));
    code_append(code, &value, sizeof value);
}

void put_constant(MachineCode *code, Register target, uint64_t value)
{
    if (value > UINT32_MAX) {
        put_long_constant(code, target, value);
        return;
    }
    if (target > RDI)
        CODE_APPEND(code, REX_B);
    CODE_APPEND(code, 0xb8 | (target & 7));
    code_append_32(code, value);
}

void put_call(MachineCode *code, uint64_t function)
{
    put_constant(code, R11, function);
    CODE_APPEND(code, REX_B, 0xff, CALL_R11);
}

void put_jump(MachineCode *code, uint64_t target)
{
    put_constant(code, R11, target);
    CODE_APPEND(code, REX_B, 0xff, JUMP_R11);
}

void put_chainable_jump(MachineCode *code, uint64_t chainer)
{
    put_long_constant(code, R11, chainer);
    CODE_APPEND(code, REX_B, 0xff, CALL_R11);
}

bool is_store_to_state(const uint8_t *place, size_t length, int32_t offset, uint32_t constant)
{
    if (length != STORE_SIZE)
        return false;
    MachineCode store = {0};
    CODE_APPEND(&store, REX_W, 0xc7, 0x80 | RBP);
    code_append_32(&store, (uint64_t)offset);
    code_append_32(&store, constant);
    return code_lies_at(place, &store);
}

size_t size_of_jump_before(const uint8_t *end, uint64_t target)
{
    MachineCode jump = {0};

    if (is_small(target)) {
        CODE_APPEND(&jump, REX_W | REX_B, 0xc7, 0xc3);
        code_append_32(&jump, target);
    } else {
        put_long_constant(&jump, R11, target);
    }
    CODE_APPEND(&jump, REX_B, 0xff, JUMP_R11);
    return code_lies_at(end - jump.length, &jump) ? jump.length : 0;
}

bool is_chainable_jump_before(const uint8_t *end, uint64_t chainer)
{
    MachineCode jump = {0};

    put_chainable_jump(&jump, chainer);
    return code_lies_at(end - jump.length, &jump);
}
