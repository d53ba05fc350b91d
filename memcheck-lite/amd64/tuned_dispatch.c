#include "memcheck-lite/amd64/tuned_dispatch.h"

#include "memcheck-lite/amd64/tuned_code.h"
#include "plugin/instruction.h"

enum {
    // The core's cache of translations: sets whose first words are a guest and a host address.
    SET_COUNT_BITS = 13,
    SET_SIZE_BITS = 6,

    STORE_LENGTH = 7, // mov %target, IP(%rbp)
    REX_REGISTER = 0x04,
    LOOKUP_START = 15, // In the dispatcher, after it has counted the jump.
};

// The cache's address if the dispatcher looks it up as our copy does, and otherwise 0.
static uint32_t cache_of(const uint8_t *dispatcher)
{
    uint8_t expected[64];
    uint8_t *end = PUT(expected, 0x49, 0x89, 0xc1);     // mov %rax, %r9
    end = PUT(end, 0x49, 0xc1, 0xe9, SET_COUNT_BITS);   // shr $13, %r9
    end = PUT(end, 0x49, 0x31, 0xc1, 0x49, 0x81, 0xe1); // xor %rax, %r9; and $8191, %r9
    end = put_32(end, (1 << SET_COUNT_BITS) - 1);
    end = PUT(end, 0x49, 0xc1, 0xe1, SET_SIZE_BITS, 0x49, 0xba); // shl $6, %r9; mov $cache, %r10
    uint64_t cache = *(const UnalignedWord *)(dispatcher + LOOKUP_START + (end - expected));
    end = put(end, &cache, sizeof cache);
    end =
        PUT(end, 0x4f, 0x8d, 0x0c, 0x0a, 0x49, 0x39, 0x01); // lea (%r10,%r9), %r9; cmp %rax, (%r9)
    end = PUT(end, 0x75, 0x06, 0x41, 0xff, 0x61, 0x08);     // jne; jmp *8(%r9)

    bool is_same = VG_(memcmp)(expected, dispatcher + LOOKUP_START, (size_t)(end - expected)) == 0;
    return is_same && cache < INT32_MAX ? (uint32_t)cache : 0;
}

static uint8_t *put_jump(uint8_t *code, const uint8_t *target)
{
    code = put_32(PUT(code, 0x49, 0xc7, 0xc3), (uintptr_t)target); // mov $target, %r11
    return PUT(code, 0x41, 0xff, 0xe3);                            // jmp *%r11
}

static bool is_indirect_exit(const uint8_t *code, size_t length, const uint8_t *dispatcher)
{
    uint8_t expected[32];
    uint8_t *end = PUT(expected, REX_W | (code[0] & REX_REGISTER), 0x89,
                       0x85 | (code[2] & MODRM_REGISTER_FIELD));

    end = put_jump(put_32(end, GUEST_IP_OFFSET), dispatcher);
    return length == (size_t)(end - expected) && VG_(memcmp)(code, expected, length) == 0;
}

size_t tuned_dispatch_rewrite(uint8_t *start, size_t length, const uint8_t *dispatcher)
{
    if (length <= STORE_LENGTH || start[1] != 0x89 || !dispatcher ||
        !is_indirect_exit(start, length, dispatcher))
        return length;
    uint32_t cache = cache_of(dispatcher);
    if (!cache)
        return length;

    uint8_t rex = start[0] & REX_REGISTER, target = start[2] & MODRM_REGISTER_FIELD;
    uint8_t *code = PUT(start + STORE_LENGTH, REX | rex, 0x89, 0xc1 | target); // mov %target, %ecx
    code = PUT(code, 0xc1, 0xe9, SET_COUNT_BITS);                              // shr $13, %ecx
    code = PUT(code, REX | rex, 0x31, 0xc1 | target);                          // xor %target, %ecx
    code = put_32(PUT(code, 0x81, 0xe1), (1 << SET_COUNT_BITS) - 1);           // and $8191, %ecx
    code = PUT(code, 0xc1, 0xe1, SET_SIZE_BITS);                               // shl $6, %ecx
    code = put_32(PUT(code, REX_W | rex, 0x39, 0x81 | target), cache); // cmp %target, cache(%rcx)
    code = PUT(code, 0x75, 0x06);                                      // jne past the next
    code = put_32(PUT(code, 0xff, 0xa1), cache + sizeof(Addr));        // jmp *cache+8(%rcx)
    return (size_t)(put_jump(code, dispatcher) - start);
}
