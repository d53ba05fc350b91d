// A group can still grow after its test is placed, so each test is first a call in the IR, which no
// optimisation removes. At the last moment it becomes a snippet.
#include "memcheck-lite/checks/tuned.h"

#include "memcheck-lite/checks/amd64/trampoline.h"
#include "memcheck-lite/checks/verdicts.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/system.h"

// What a test stands for lies behind its cold code, so nothing outlives a translation.
typedef struct __attribute__((packed)) {
    uint16_t distance; // From the first member's instruction.
    uint8_t offset;
    uint8_t size : 6;
    uint8_t kind : 2;
} PackedMember;

typedef struct __attribute__((packed)) {
    uint64_t first_ip : 48;
    uint8_t count;
    PackedMember members[];
} PackedGroup;

_Static_assert(sizeof(PackedGroup) + MOST_GROUP_MEMBERS * sizeof(PackedMember) <
                   sizeof(MachineCode),
               "a group must fit the data of a snippet");

static const MachineCode LOAD_SHADOW = {4, {0x65, REX_W, 0x8b, 0x00}}; // mov %gs:(%rax), %rax

static Groups groups;

// Reads back through %gs what was written to the shadow.
static bool reaches_shadow(void)
{
    enum { PATTERN = 0xa5 };
    uint8_t seen;

    if (SYSTEM_CALL(arch_prctl, VKI_ARCH_SET_GS, (UWord)shadow.direct) != 0)
        return false;
    shadow.direct[0] = PATTERN;
    __asm__ volatile("movb %%gs:0, %0" : "=q"(seen) : : "memory");
    shadow.direct[0] = 0;
    return seen == PATTERN;
}

bool tuned_start(void)
{
    bool is_tuned = settings.tuned_code && shadow.direct && reaches_shadow();

    snippets_start(is_tuned);
    return is_tuned;
}

Groups *tuned_begin_block(void)
{
    groups.all.count = groups.first_open = 0;
    return snippets_are_available() ? &groups : NULL;
}

static void placeholder(void)
{
    VG_(tool_panic)("a test was left in the IR");
}

void tuned_emit_test(IRSB *out, IRExpr *base)
{
    IR_CALL(out, placeholder, mkIRExprVec_1(base));
}

static __attribute__((used)) void judge_packed(uint64_t lowest, const PackedGroup *group)
{
    PlannedAccess accesses[MOST_GROUP_MEMBERS];

    for (unsigned i = 0; i < group->count; i++) {
        PackedMember member = group->members[i];
        accesses[i] = (PlannedAccess){(Addr)group->first_ip + member.distance,
                                      lowest + member.offset, member.size, member.kind};
    }
    verdicts_judge_group(accesses, group->count);
}

void tuned_trampoline(void);
TRAMPOLINE(tuned_trampoline, judge_packed);

static void append_mask_test(MachineCode *code, uint64_t mask)
{
    if (mask <= UINT8_MAX) {
        CODE_APPEND(code, 0xa8, (uint8_t)mask); // test $mask, %al
    } else if (mask <= UINT32_MAX) {
        CODE_APPEND(code, 0xa9); // test $mask, %eax
        code_append_32(code, mask);
    } else {
        CODE_APPEND(code, REX_W, 0xba); // mov $mask, %rdx
        code_append(code, &mask, sizeof mask);
        CODE_APPEND(code, REX_W, 0x85, 0xd0); // test %rdx, %rax
    }
}

static void append_group(MachineCode *data, const Group *group)
{
    Addr first_ip = group->members[0].ip;

    code_append(data, &(PackedGroup){first_ip, (uint8_t)group->count}, sizeof(PackedGroup));
    for (const GroupMember *member = group->members; member < group->members + group->count;
         member++) {
        PackedMember packed = {(uint16_t)(member->ip - first_ip),
                               (uint8_t)(member->offset - group->lowest), member->size,
                               member->kind};
        code_append(data, &packed, sizeof packed);
    }
}

static IRStmt *place_test(const Group *group, IRExpr *base)
{
    Snippet test = {.main_takes_operand = true};

    CODE_APPEND(&test.main, 0x89, 0xc1);           // mov %eax, %ecx
    CODE_APPEND(&test.main, REX_W, 0xc1, 0xe8, 3); // shr $3, %rax
    CODE_APPEND(&test.main, 0x83, 0xe1, 7);        // and $7, %ecx
    code_append(&test.main, LOAD_SHADOW.bytes, LOAD_SHADOW.length);
    CODE_APPEND(&test.main, REX_W, 0xd3, 0xe8); // shr %cl, %rax
    append_mask_test(&test.main, group_mask(group));
    branch_if_not_zero(&test, tuned_trampoline);
    append_group(&test.data, group);
    return snippets_place(&test, IRExpr_Binop(Iop_Add64, base, ir_word((uint64_t)group->lowest)));
}

IRSB *tuned_finish_block(IRSB *in)
{
    size_t placed = 0;

    for (Int i = 0; i < in->stmts_used; i++) {
        const IRStmt *statement = in->stmts[i];
        if (statement->tag == Ist_Dirty && statement->Ist.Dirty.details->cee->addr == placeholder)
            in->stmts[i] =
                place_test(&groups.all.items[placed++], statement->Ist.Dirty.details->args[0]);
    }
    return in;
}

bool tuned_recover(struct vki_ucontext *context)
{
    struct vki_sigcontext *registers = &context->uc_mcontext;

    if (!code_lies_at((const uint8_t *)registers->rip, &LOAD_SHADOW))
        return false;
    registers->rax = UINT64_MAX;
    registers->rip += LOAD_SHADOW.length;
    return true;
}
