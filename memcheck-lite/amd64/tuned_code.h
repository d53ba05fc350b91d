// Writing machine code. Each writer returns the address after what it wrote.
#pragma once

#include "base/compiler.h"

enum { REX = 0x40, REX_W = 0x48, MODRM_REGISTER_FIELD = 0x38, IMMEDIATE_BYTES = 4 };

static inline uint8_t *put(uint8_t *code, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        code[i] = ((const uint8_t *)bytes)[i];
    return code + length;
}

#define PUT(code, ...) put(code, (const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

static inline uint8_t *put_32(uint8_t *code, uint64_t value)
{
    return put(code, &value, IMMEDIATE_BYTES);
}
