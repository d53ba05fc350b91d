// A short run of machine code. A zeroed one is empty.
#pragma once

#include "plugin/core.h"

enum { REX = 0x40, REX_W = 0x48 };

typedef struct {
    uint8_t length;
    uint8_t bytes[63];
} MachineCode;

static inline void code_append(MachineCode *code, const void *bytes, size_t length)
{
    tl_assert(code->length + length <= sizeof code->bytes);
    for (size_t i = 0; i < length; i++)
        code->bytes[code->length++] = ((const uint8_t *)bytes)[i];
}

#define CODE_APPEND(code, ...) \
    code_append(code, (const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

static inline void code_append_32(MachineCode *code, uint64_t value)
{
    code_append(code, &value, sizeof(uint32_t));
}

// Returns the length.
static inline size_t code_copy(uint8_t *to, const MachineCode *code)
{
    for (size_t i = 0; i < code->length; i++)
        to[i] = code->bytes[i];
    return code->length;
}

static inline bool code_lies_at(const uint8_t *place, const MachineCode *code)
{
    return VG_(memcmp)(place, code->bytes, code->length) == 0;
}
