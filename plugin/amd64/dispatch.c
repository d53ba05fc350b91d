#include "plugin/amd64/dispatch.h"

#include "plugin/amd64/code.h"
#include "plugin/instruction.h"

enum {
    // The core's cache of translations: sets whose first words are a guest and a host address.
    SET_COUNT_BITS = 13,
    SET_SIZE_BITS = 6,
    LOOKUP_START = 15, // In the dispatcher, after it has counted the jump.

    STORE = 0x89,
    REX_REGISTER = 0x04,
    MODRM_REGISTER = 0x38,
};

// The cache's address if the dispatcher looks it up as our copy does, and otherwise 0.
static uint32_t cache_of(const uint8_t *dispatcher)
{
    const uint8_t *lookup = dispatcher + LOOKUP_START;
    MachineCode code = {0};

    CODE_APPEND(&code, 0x49, 0x89, 0xc1);                 // mov %rax, %r9
    CODE_APPEND(&code, 0x49, 0xc1, 0xe9, SET_COUNT_BITS); // shr $13, %r9
    CODE_APPEND(&code, 0x49, 0x31, 0xc1);                 // xor %rax, %r9
    CODE_APPEND(&code, 0x49, 0x81, 0xe1);                 // and $8191, %r9
    code_append_32(&code, (1 << SET_COUNT_BITS) - 1);
    CODE_APPEND(&code, 0x49, 0xc1, 0xe1, SET_SIZE_BITS); // shl $6, %r9
    CODE_APPEND(&code, 0x49, 0xba);                      // mov $cache, %r10
    uint64_t cache = *(const UnalignedWord *)(lookup + code.length);
    code_append(&code, &cache, sizeof cache);
    CODE_APPEND(&code, 0x4f, 0x8d, 0x0c, 0x0a);       // lea (%r10,%r9), %r9
    CODE_APPEND(&code, 0x49, 0x39, 0x01, 0x75, 0x06); // cmp %rax, (%r9); jne
    CODE_APPEND(&code, 0x41, 0xff, 0x61, 0x08);       // jmp *8(%r9)
    return code_lies_at(lookup, &code) && cache < INT32_MAX ? (uint32_t)cache : 0;
}

static void append_jump(MachineCode *code, const uint8_t *target)
{
    CODE_APPEND(code, 0x49, 0xc7, 0xc3); // mov $target, %r11
    code_append_32(code, (uintptr_t)target);
    CODE_APPEND(code, 0x41, 0xff, 0xe3); // jmp *%r11
}

// REX and TARGET are the two parts of the register that holds the guest address.
static void append_lookup(MachineCode *code, uint8_t rex, uint8_t target, uint32_t cache)
{
    CODE_APPEND(code, REX | rex, 0x89, 0xc1 | target); // mov %target, %ecx
    CODE_APPEND(code, 0xc1, 0xe9, SET_COUNT_BITS);     // shr $13, %ecx
    CODE_APPEND(code, REX | rex, 0x31, 0xc1 | target); // xor %target, %ecx
    CODE_APPEND(code, 0x81, 0xe1);                     // and $8191, %ecx
    code_append_32(code, (1 << SET_COUNT_BITS) - 1);
    CODE_APPEND(code, 0xc1, 0xe1, SET_SIZE_BITS);        // shl $6, %ecx
    CODE_APPEND(code, REX_W | rex, 0x39, 0x81 | target); // cmp %target, cache(%rcx)
    code_append_32(code, cache);
    CODE_APPEND(code, 0x75, 0x06, 0xff, 0xa1); // jne past the next; jmp *cache+8(%rcx)
    code_append_32(code, cache + sizeof(Addr));
}

size_t dispatch_rewrite(uint8_t *instruction, size_t length, const uint8_t *dispatcher)
{
    enum { EXIT_LENGTH = 17 };

    if (length != EXIT_LENGTH || instruction[1] != STORE || !dispatcher)
        return length;
    uint8_t rex = instruction[0] & REX_REGISTER, target = instruction[2] & MODRM_REGISTER;
    MachineCode ours = {0};
    CODE_APPEND(&ours, REX_W | rex, STORE, 0x85 | target); // mov %target, IP(%rbp)
    code_append_32(&ours, GUEST_IP_OFFSET);
    MachineCode theirs = ours;
    append_jump(&theirs, dispatcher);

    uint32_t cache = code_lies_at(instruction, &theirs) ? cache_of(dispatcher) : 0;
    if (!cache)
        return length;
    append_lookup(&ours, rex, target, cache);
    append_jump(&ours, dispatcher);
    return code_copy(instruction, &ours);
}
