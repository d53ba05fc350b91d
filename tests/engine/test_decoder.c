// Answers worked out from the manuals, and input that is cut short.
#include "tests/support/unit.h"

#include <stdlib.h>
#include <string.h>

#include "engine/x86/decode.h"
#include "tests/engine/encodings.h"

enum { ADDRESS = 0x400000 };
enum { A = 1 << RAX, C = 1 << RCX, D = 1 << RDX, B = 1 << RBX, SI = 1 << RSI, DI = 1 << RDI };

// HEX is one whole instruction.
static Decoded decoded(const char *hex)
{
    uint8_t code[ENCODING_BYTES];
    size_t length = 0;
    Decoded instruction;

    for (char *end; *hex; hex = end)
        code[length++] = strtoul(hex, &end, 16);
    decode(&instruction, code, length, ADDRESS);
    if (instruction.flow != FLOW_UNKNOWN)
        assert_int_equal(instruction.length, length);
    return instruction;
}

TEST(prefixed_transfers_keep_their_flow)
{
    static const struct {
        const char *hex;
        Flow flow;
        uint64_t target;
    } cases[] = {
        {"66 66 48 e8 10 00 00 00", FLOW_CALL, ADDRESS + 8 + 16}, // Padded, for TLS.
        {"67 e8 fa ff ff ff", FLOW_CALL, ADDRESS},                // addr32, from the linker.
        {"f2 e9 00 00 00 00", FLOW_JUMP, ADDRESS + 6},            // bnd
        {"2e 74 fd", FLOW_BRANCH, ADDRESS},
        {"67 e3 01", FLOW_COUNTED_BRANCH, ADDRESS + 4},
        {"3e ff e0", FLOW_INDIRECT_JUMP, 0}, // notrack
        {"66 48 ff 15 00 00 00 00", FLOW_INDIRECT_CALL, 0},
        {"f3 c3", FLOW_RETURN, 0},
        {"f3 0f 1e fa", FLOW_NEXT, 0}, // endbr64
        {"0f 05", FLOW_SYSCALL, 0},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(decoded(cases[i].hex).flow, cases[i].flow);
        assert_int_equal(decoded(cases[i].hex).target, cases[i].target);
    }
    assert_int_equal(decoded("0f 8e 00 00 00 00").condition, IF_NOT_GREATER);
    assert_int_equal(decoded("41 ff d3").target_register, R11);
    assert_int_equal(decoded("c2 00 80").immediate, 0x8000);
}

TEST(what_cannot_be_moved_is_unknown)
{
    static const char *const cases[] = {
        "66 e8 00 00 00 00", // Intel and AMD differ.
        "66 c3",             // Likewise.
        "cc",                // int3
        "0f 0b",             // ud2
        "f4",                // hlt
        "cb",                // lret
        "48 cf",             // iretq
        "c7 f8 00 00 00 00", // xbegin
        "8e e8",             // mov %eax, %gs
        "f3 48 0f ae d8",    // wrgsbase
        "8f e8 78 c0 c1 01", // XOP
        "0f 0f c1 9e",       // 3DNow!
        "c4 e2 78 49 c0",    // AMX
        "f3 0f 1a 00",       // MPX
        "f0 01 c0",          // lock, without memory.
        "48 66 90",          // REX is not last.
        "66 66 66 66 66 66 66 66 66 66 66 66 66 66 66 90",
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(decoded(cases[i]).flow, FLOW_UNKNOWN);
    assert_int_equal(decoded("66 66 66 66 66 66 66 66 66 66 66 66 66 66 90").flow, FLOW_NEXT);
}

TEST(only_whole_and_certain_writes_kill_a_register)
{
    static const struct {
        const char *hex;
        RegisterSet read, written, killed;
    } cases[] = {
        {"89 d8", B, A, A},                      // mov %ebx, %eax
        {"66 89 d8", A | B, A, 0},               // mov %bx, %ax
        {"88 fc", A | B, A, 0},                  // mov %bh, %ah
        {"40 88 fe", SI | DI, SI, 0},            // mov %dil, %sil
        {"48 8b 00", A, A, 0},                   // mov (%rax), %rax
        {"31 c0", 0, A, A},                      // xor %eax, %eax
        {"48 29 d2", 0, D, D},                   // sub %rdx, %rdx
        {"66 31 c0", A, A, 0},                   // xor %ax, %ax
        {"0f bc c3", A | B, A, 0},               // bsf
        {"0f 44 c3", A | B, A, 0},               // cmove
        {"0f b1 0b", A | B | C, A, 0},           // cmpxchg
        {"f3 48 0f 1e c8", A, A, 0},             // rdsspq
        {"f3 48 ad", A | C | SI, A | C | SI, 0}, // rep lodsq
        {"a6", SI | DI, SI | DI, 0},             // cmpsb
        {"c4 e2 e3 f6 c1", C | D, A | B, A | B}, // mulx
        {"0f a2", A | C, A | B | C | D, B | D},  // cpuid
        {"66 0f 1f 04 18", 0, 0, 0},             // nopw (%rax,%rbx)
        {"0f 05", ALL_REGISTERS, ALL_REGISTERS, 0},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Decoded instruction = decoded(cases[i].hex);

        assert_int_equal(instruction.registers_read, cases[i].read);
        assert_int_equal(instruction.registers_written, cases[i].written);
        assert_int_equal(instruction.registers_killed, cases[i].killed);
    }
}

TEST(only_certain_writes_kill_a_flag)
{
    static const struct {
        const char *hex;
        FlagSet read, killed;
    } cases[] = {
        {"85 c0", 0, ALL_FLAGS},                        // test
        {"c1 e0 03", 0, ALL_FLAGS},                     // shl $3, %eax
        {"c1 e0 20", 0, 0},                             // shl $32, %eax
        {"48 c1 e0 20", 0, ALL_FLAGS},                  // shl $32, %rax
        {"d3 e0", 0, 0},                                // shl %cl, %eax
        {"c1 c0 03", 0, FLAG_CARRY},                    // rol $3, %eax
        {"0f af c3", 0, FLAG_CARRY | FLAG_OVERFLOW},    // imul
        {"ff c0", 0, ALL_FLAGS & ~FLAG_CARRY},          // inc
        {"19 c0", FLAG_CARRY, ALL_FLAGS & ~FLAG_CARRY}, // sbb
        {"c4 e2 7d 17 c0", 0, ALL_FLAGS},               // vptest
        {"f3 a6", FLAG_ZERO, 0},                        // repe cmpsb
        {"9f", ALL_FLAGS & ~FLAG_OVERFLOW, 0},          // lahf
        {"9c", ALL_FLAGS, 0},                           // pushf
        {"0f 05", ALL_FLAGS, 0},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(decoded(cases[i].hex).flags_read, cases[i].read);
        assert_int_equal(decoded(cases[i].hex).flags_killed, cases[i].killed);
    }
}

TEST(addresses_are_resolved)
{
    static const struct {
        const char *hex;
        unsigned base, index;
        int64_t displacement;
        unsigned size;
    } cases[] = {
        {"83 3d 10 00 00 00 01", RIP, NO_REGISTER, ADDRESS + 7 + 16, 4},
        {"67 41 8b 04 05 10 00 00 00", NO_REGISTER, RAX, 16, 4},
        {"48 a1 01 00 00 00 00 00 00 01", NO_REGISTER, NO_REGISTER, (1L << 56) + 1, 8},
        {"62 f1 7c 48 58 40 ff", RAX, NO_REGISTER, -64, 64}, // vaddps, of a whole vector.
        {"62 f1 7c 58 58 40 ff", RAX, NO_REGISTER, -4, 4},   // And of one number, broadcast.
        {"c4 e2 69 90 04 88", RAX, NO_REGISTER, 0, 4},       // vpgatherdd
        {"db 6c 24 08", RSP, NO_REGISTER, 8, 10},            // fldt
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Decoded instruction = decoded(cases[i].hex);

        assert_int_equal(instruction.memory.base, cases[i].base);
        assert_int_equal(instruction.memory.index, cases[i].index);
        assert_int_equal(instruction.memory.displacement, cases[i].displacement);
        assert_int_equal(instruction.access_size, cases[i].size);
    }
}

TEST(hints_and_plain_arithmetic_cannot_fault)
{
    static const char *const safe[] = {"0f 1f 00", "0f 18 08", "48 8d 04 18", "0f af c3",
                                       "66 0f ef c0"};
    static const char *const unsafe[] = {"8b 00", "50", "f7 f1", "0f 58 c0", "d8 c1", "0f ae 38"};

    for (size_t i = 0; i < COUNT_OF(safe); i++)
        assert_false(decoded(safe[i]).may_fault);
    for (size_t i = 0; i < COUNT_OF(unsafe); i++)
        assert_true(decoded(unsafe[i]).may_fault);
}

// Input is put at its end, so that the sanitizer catches a read beyond.
static uint8_t fenced[ENCODING_BYTES];
static size_t cut_instructions;

static Decoded decode_first_bytes(const uint8_t *code, size_t count)
{
    Decoded instruction;

    decode(&instruction, memcpy(fenced + sizeof fenced - count, code, count), count, ADDRESS);
    return instruction;
}

static void cut_everywhere(uint8_t code[ENCODING_BYTES])
{
    static uint64_t seed;

    if (random_below(&seed, 16) != 0)
        return;

    Decoded whole = decode_first_bytes(code, ENCODING_BYTES);

    for (size_t count = 0; count <= LONGEST_INSTRUCTION + 1; count++) {
        bool fits = whole.flow != FLOW_UNKNOWN && count >= whole.length;
        Decoded cut = decode_first_bytes(code, count);

        assert_int_equal(cut.flow, fits ? whole.flow : FLOW_UNKNOWN);
        if (fits)
            assert_int_equal(cut.length, whole.length);
    }
    cut_instructions += whole.flow != FLOW_UNKNOWN;
}

TEST(an_instruction_that_is_cut_short_is_unknown)
{
    for_each_encoding(3, cut_everywhere);
    assert_true(cut_instructions > 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prefixed_transfers_keep_their_flow),
        cmocka_unit_test(what_cannot_be_moved_is_unknown),
        cmocka_unit_test(only_whole_and_certain_writes_kill_a_register),
        cmocka_unit_test(only_certain_writes_kill_a_flag),
        cmocka_unit_test(addresses_are_resolved),
        cmocka_unit_test(hints_and_plain_arithmetic_cannot_fault),
        cmocka_unit_test(an_instruction_that_is_cut_short_is_unknown),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
