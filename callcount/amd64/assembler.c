#include "callcount/amd64/assembler.h"

enum { REX_B = 0x41, REX_W = 0x48, CALL_R11 = 0xd3, JUMP_R11 = 0xe3 };

#define PUT(code, ...) \
    put_bytes(code, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

static uint8_t *put_bytes(uint8_t *code, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        *code++ = bytes[i];
    return code;
}

static uint8_t *put_number(uint8_t *code, uint64_t value, size_t size)
{
    return put_bytes(code, (const uint8_t *)&value, size);
}

uint8_t *put_increment(uint8_t *code, const uint64_t *counter)
{
    return put_number(PUT(code, REX_W, 0xff, 0x04, 0x25), (uintptr_t)counter, 4);
}

uint8_t *put_add_to_state(uint8_t *code, int32_t offset, uint64_t addend)
{
    bool is_byte = addend <= INT8_MAX;

    code = put_number(PUT(code, REX_W, is_byte ? 0x83 : 0x81, 0x80 | RBP), (uint64_t)offset, 4);
    return put_number(code, addend, is_byte ? 1 : 4);
}

static uint8_t *put_long_constant(uint8_t *code, Register target, uint64_t value)
{
    return put_number(PUT(code, REX_W | target >> 3, 0xb8 | (target & 7)), value, 8);
}

uint8_t *put_constant(uint8_t *code, Register target, uint64_t value)
{
    if (value > UINT32_MAX)
        return put_long_constant(code, target, value);
    if (target > RDI)
        *code++ = REX_B;
    return put_number(PUT(code, 0xb8 | (target & 7)), value, 4);
}

static uint8_t *put_transfer(uint8_t *code, uint8_t kind)
{
    return PUT(code, REX_B, 0xff, kind);
}

uint8_t *put_call(uint8_t *code, uint64_t function)
{
    return put_transfer(put_constant(code, R11, function), CALL_R11);
}

uint8_t *put_jump(uint8_t *code, uint64_t target)
{
    return put_transfer(put_constant(code, R11, target), JUMP_R11);
}

uint8_t *put_chainable_jump(uint8_t *code, uint64_t chainer)
{
    return put_transfer(put_long_constant(code, R11, chainer), CALL_R11);
}

// Whether the bytes from PATTERN to PATTERN_END are those before END.
static bool precede(const uint8_t *pattern, const uint8_t *pattern_end, const uint8_t *end)
{
    while (pattern_end != pattern)
        if (*--pattern_end != *--end)
            return false;
    return true;
}

bool is_store_to_state(const uint8_t *code, size_t length, int32_t offset, uint32_t constant)
{
    uint8_t store[11];
    uint8_t *end = put_number(PUT(store, REX_W, 0xc7, 0x80 | RBP), (uint64_t)offset, 4);

    return length == sizeof store && precede(store, put_number(end, constant, 4), code + length);
}

size_t size_of_jump_before(const uint8_t *end, uint64_t target)
{
    uint8_t jump[CHAINABLE_JUMP_SIZE];
    uint8_t *next = is_small(target) ? put_number(PUT(jump, REX_W | REX_B, 0xc7, 0xc3), target, 4)
                                     : put_long_constant(jump, R11, target);

    next = put_transfer(next, JUMP_R11);
    return precede(jump, next, end) ? (size_t)(next - jump) : 0;
}

bool is_chainable_jump_before(const uint8_t *end, uint64_t chainer)
{
    uint8_t jump[CHAINABLE_JUMP_SIZE];

    return precede(jump, put_chainable_jump(jump, chainer), end);
}
