// Gets our machine code into a translation without touching VEX's private structures.
//
// Each test is a call in the IR, which no optimisation removes. At the last moment it becomes the
// store of a marker, for which VEX emits one known instruction with the operand that we need. The
// linker sends each emitted instruction through here, and a marker's bytes are replaced.
#include "memcheck-lite/checks/tuned.h"

#include "memcheck-lite/amd64/test_code.h"
#include "memcheck-lite/amd64/tuned_dispatch.h"
#include "memcheck-lite/memory.h"
#include "memcheck-lite/settings.h"
#include "plugin/core_private.h"
#include "plugin/system.h"

// Negative, like no address that VEX stores.
static const int64_t FIRST_MARKER = -0x5ca1ab1e;

static bool is_available;

static struct {
    bool is_tuned;
    Groups groups;
    int64_t marker;
    ARRAY(PlacedTest) placed;
    size_t emitted_bytes;
} block;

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

void tuned_start(void)
{
    is_available = settings.tuned_code && shadow.direct && reaches_shadow();
    if (VG_(clo_verbosity) > 1)
        VG_(dmsg)("Checks: %s\n", is_available ? "tuned" : "portable");
}

Groups *tuned_begin_block(void)
{
    return block.is_tuned ? &block.groups : NULL;
}

static void placeholder(void)
{
    VG_(tool_panic)("a test was left in the IR");
}

void tuned_emit_test(IRSB *out, IRExpr *base)
{
    IR_CALL(out, placeholder, mkIRExprVec_1(base));
}

static bool is_constant(const IRExpr *value, int64_t constant)
{
    return value->tag == Iex_Const && value->Iex.Const.con->tag == Ico_U64 &&
           value->Iex.Const.con->Ico.U64 == (ULong)constant;
}

static bool stores_constant(const IRSB *in, int64_t constant)
{
    for (Int i = 0; i < in->stmts_used; i++) {
        const IRStmt *statement = in->stmts[i];
        if ((statement->tag == Ist_Store && is_constant(statement->Ist.Store.data, constant)) ||
            (statement->tag == Ist_Put && is_constant(statement->Ist.Put.data, constant)))
            return true;
    }
    return false;
}

IRSB *tuned_finish_block(IRSB *in)
{
    const Group *group = block.groups.all.items;

    if (!block.groups.all.count)
        return in;
    for (block.marker = FIRST_MARKER; stores_constant(in, block.marker);)
        block.marker++;
    for (Int i = 0; i < in->stmts_used; i++) {
        const IRStmt *statement = in->stmts[i];
        if (statement->tag != Ist_Dirty || statement->Ist.Dirty.details->cee->addr != placeholder)
            continue;
        IRExpr *address = IRExpr_Binop(Iop_Add64, statement->Ist.Dirty.details->args[0],
                                       ir_word((uint64_t)group++->lowest));
        in->stmts[i] = IRStmt_Store(Iend_LE, address, ir_word((uint64_t)block.marker));
    }
    return in;
}

bool tuned_recover(struct vki_ucontext *context)
{
    struct vki_sigcontext *registers = &context->uc_mcontext;
    size_t length = test_code_shadow_load_length((const uint8_t *)registers->rip);

    if (length)
        registers->rax = UINT64_MAX;
    registers->rip += length;
    return length;
}

Int __wrap_emit_AMD64Instr(Bool *is_counter, UChar *code, Int room, const void *instruction,
                           UWord is_64_bit, UWord host, const void *chain_slow,
                           const void *chain_fast, const void *indirect, const void *assisted)
{
    Int length = __real_emit_AMD64Instr(is_counter, code, room, instruction, is_64_bit, host,
                                        chain_slow, chain_fast, indirect, assisted);
    PlacedTest test;

    if (block.placed.count < block.groups.all.count &&
        test_code_match_marker(code, (size_t)length, (int32_t)block.marker, &test.operand)) {
        const Group *group = &block.groups.all.items[block.placed.count];
        length = (Int)test_code_write_test(code, &test.operand, group_mask(group));
        test.end = block.emitted_bytes + (size_t)length;
        ARRAY_PUSH(block.placed, test);
    } else if (block.is_tuned) {
        length = (Int)tuned_dispatch_rewrite(code, (size_t)length, indirect);
    }
    block.emitted_bytes += (size_t)length;
    return length;
}

static VexTranslateResult translate(VexTranslateArgs *arguments, bool is_tuned)
{
    block.is_tuned = is_tuned;
    block.groups.all.count = block.groups.first_open = 0;
    block.placed.count = block.emitted_bytes = 0;
    return __real_LibVEX_Translate(arguments);
}

VexTranslateResult __wrap_LibVEX_Translate(VexTranslateArgs *arguments)
{
    VexTranslateResult result = translate(arguments, is_available);
    size_t count = block.groups.all.count;

    if (!count || result.status != VexTransOK)
        return result;
    if (block.placed.count != count || block.emitted_bytes != (size_t)*arguments->host_bytes_used) {
        if (VG_(clo_verbosity) > 1)
            VG_(dmsg)("Checks: portable from here on, because VEX emits unexpected code\n");
        is_available = false;
        return translate(arguments, false);
    }
    if (block.emitted_bytes + test_code_stubs_size(count) > (size_t)arguments->host_bytes_size)
        return translate(arguments, false);
    *arguments->host_bytes_used =
        (Int)test_code_append_stubs(arguments->host_bytes, block.emitted_bytes, block.placed.items,
                                    block.groups.all.items, count);
    return result;
}
