#include "memcheck-lite/amd64/test_code.h"

#include "memcheck-lite/amd64/tuned_code.h"
#include "memcheck-lite/checks/verdicts.h"

enum {
    REX_INDEX_AND_BASE = 0x03,
    MOVE_IMMEDIATE = 0xc7,
    LONGEST_STUB_CODE = 16,
};

// A stub keeps what its test stands for right behind its code, so nothing outlives a translation.
typedef struct __attribute__((packed)) {
    uint16_t distance; // From the first member's instruction.
    uint8_t offset;
    uint8_t size : 6;
    uint8_t kind : 2;
} StubMember;

typedef struct __attribute__((packed)) {
    uint64_t first_ip : 48;
    uint64_t resume_distance : 16; // Backwards from here.
    uint8_t count;
    StubMember members[];
} StubData;

static const uint8_t LOAD_SHADOW[] = {0x65, 0x48, 0x8b, 0x00}; // mov %gs:(%rax), %rax

bool test_code_match_marker(const uint8_t *code, size_t length, int32_t marker, Operand *operand)
{
    size_t operand_length = length - 2 - IMMEDIATE_BYTES;

    if (operand_length - 1 >= sizeof operand->bytes || code[1] != MOVE_IMMEDIATE ||
        (code[0] & ~REX_INDEX_AND_BASE) != REX_W || code[2] & MODRM_REGISTER_FIELD ||
        VG_(memcmp)(code + 2 + operand_length, &marker, IMMEDIATE_BYTES) != 0)
        return false;
    operand->rex = code[0];
    operand->length = (uint8_t)operand_length;
    put(operand->bytes, code + 2, operand_length);
    return true;
}

// lea OPERAND, %rax
static uint8_t *put_address(uint8_t *code, const Operand *operand)
{
    return put(PUT(code, operand->rex, 0x8d), operand->bytes, operand->length);
}

static uint8_t *put_mask_test(uint8_t *code, uint64_t mask)
{
    if (mask <= UINT8_MAX)
        return PUT(code, 0xa8, (uint8_t)mask); // test $mask, %al
    if (mask <= UINT32_MAX)
        return put_32(PUT(code, 0xa9), mask);              // test $mask, %eax
    code = put(PUT(code, 0x48, 0xba), &mask, sizeof mask); // mov $mask, %rdx
    return PUT(code, 0x48, 0x85, 0xd0);                    // test %rdx, %rax
}

size_t test_code_write_test(uint8_t *start, const Operand *operand, uint64_t mask)
{
    uint8_t *code = put_address(start, operand);

    code = PUT(code, 0x89, 0xc1);          // mov %eax, %ecx
    code = PUT(code, 0x48, 0xc1, 0xe8, 3); // shr $3, %rax
    code = PUT(code, 0x83, 0xe1, 7);       // and $7, %ecx
    code = put(code, LOAD_SHADOW, sizeof LOAD_SHADOW);
    code = PUT(code, 0x48, 0xd3, 0xe8); // shr %cl, %rax
    code = put_mask_test(code, mask);
    return (size_t)(put_32(PUT(code, 0x0f, 0x85), 0) - start); // jnz stub
}

size_t test_code_shadow_load_length(const uint8_t *code)
{
    for (size_t i = 0; i < sizeof LOAD_SHADOW; i++)
        if (code[i] != LOAD_SHADOW[i])
            return 0;
    return sizeof LOAD_SHADOW;
}

// Returns where the translation goes on.
static __attribute__((used)) const uint8_t *judge_stub(const StubData *data, uint64_t lowest)
{
    PlannedAccess accesses[MOST_GROUP_MEMBERS];

    for (unsigned i = 0; i < data->count; i++) {
        StubMember member = data->members[i];
        accesses[i] = (PlannedAccess){(Addr)data->first_ip + member.distance,
                                      lowest + member.offset, member.size, member.kind};
    }
    verdicts_judge_group(accesses, data->count);
    return (const uint8_t *)data - data->resume_distance;
}

// Called with the address in rax and a stub's data where the return address points. Saves the
// registers that VEX allocates and C does not preserve.
void test_code_trampoline(void);
__asm__(".pushsection .text\n"
        "test_code_trampoline:\n"
        "    pop %rdx\n"
        "    push %rbp\n"
        "    mov %rsp, %rbp\n"
        "    .irp r, rsi, rdi, r8, r9, r10\n"
        "    push %\\r\n"
        "    .endr\n"
        "    sub $256, %rsp\n"
        "    and $-16, %rsp\n"
        "    .irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movaps %xmm\\n, \\n * 16(%rsp)\n"
        "    .endr\n"
        "    mov %rdx, %rdi\n"
        "    mov %rax, %rsi\n"
        "    call judge_stub\n"
        "    .irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movaps \\n * 16(%rsp), %xmm\\n\n"
        "    .endr\n"
        "    lea -40(%rbp), %rsp\n"
        "    .irp r, r10, r9, r8, rdi, rsi, rbp\n"
        "    pop %\\r\n"
        "    .endr\n"
        "    jmp *%rax\n"
        ".popsection\n");

size_t test_code_stubs_size(size_t count)
{
    return count * (LONGEST_STUB_CODE + sizeof(StubData) + MOST_GROUP_MEMBERS * sizeof(StubMember));
}

static uint8_t *put_stub(uint8_t *code, const uint8_t *resume, const Operand *operand,
                         const Group *group)
{
    // A translation is copied after it is made, so the target must be absolute.
    code = put_address(code, operand);
    code = put_32(PUT(code, 0xba), (uintptr_t)test_code_trampoline); // mov $trampoline, %edx
    code = PUT(code, 0xff, 0xd2);                                    // call *%rdx

    StubData *data = (StubData *)code;
    data->first_ip = group->members[0].ip;
    data->resume_distance = (uint16_t)(code - resume);
    data->count = (uint8_t)group->count;
    for (unsigned i = 0; i < group->count; i++) {
        const GroupMember *member = &group->members[i];
        data->members[i] =
            (StubMember){(uint16_t)(member->ip - group->members[0].ip),
                         (uint8_t)(member->offset - group->lowest), member->size, member->kind};
    }
    return (uint8_t *)&data->members[group->count];
}

size_t test_code_append_stubs(uint8_t *start, size_t length, const PlacedTest *tests,
                              const Group *groups, size_t count)
{
    uint8_t *code = start + length;

    for (size_t i = 0; i < count; i++) {
        uint8_t *resume = start + tests[i].end;
        put_32(resume - IMMEDIATE_BYTES, (uint64_t)(code - resume));
        code = put_stub(code, resume, &tests[i].operand, &groups[i]);
    }
    return (size_t)(code - start);
}
