#include "memcheck-lite/checks/instrument.h"

#include "memcheck-lite/checks/tuned.h"
#include "memcheck-lite/checks/verdicts.h"
#include "memcheck-lite/state/fences.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/objects.h"
#include "plugin/instruction.h"

typedef struct {
    IRSB *out;
    Addresses addresses;
    Groups *groups; // NULL for portable checks.
} Builder;

// Only the heap has forbidden bytes until the program fences something off.
static bool needs_check(AddressParts address)
{
    if (fences_exist() || address.kind == BASE_OTHER)
        return true;
    return address.kind == BASE_CONSTANT && (heap_owns(&heap, (uint64_t)address.offset) ||
                                             (uint64_t)address.offset >= USER_SPACE_END);
}

static IRExpr *shift_right(IRSB *out, IRExpr *word, IRExpr *bits)
{
    return ir_binary(out, Iop_Shr64, word, bits);
}

static IRExpr *byte_constant(unsigned value)
{
    return IRExpr_Const(IRConst_U8((UChar)value));
}

// True if the access lies outside the direct shadow or touches a forbidden byte.
static IRExpr *emit_suspicion(IRSB *out, const Access *access)
{
    IRExpr *inside = ir_binary(out, Iop_And64, access->address, ir_word(DIRECT_SHADOW_END - 1));
    IRExpr *window = ir_load(
        out, ir_add(out, shift_right(out, inside, byte_constant(3)), (uintptr_t)shadow.direct));
    IRExpr *position = ir_binary(out, Iop_And64, access->address, ir_word(7));
    IRExpr *bits = shift_right(out, window, ir_bind(out, IRExpr_Unop(Iop_64to8, position)));
    IRExpr *forbidden =
        ir_binary(out, Iop_And64, bits, ir_word(shadow_window_mask(0, (uint64_t)access->size)));
    IRExpr *outside = shift_right(out, access->address, byte_constant(DIRECT_SHADOW_BITS));

    return ir_binary(out, Iop_CmpNE64, ir_binary(out, Iop_Or64, forbidden, outside), ir_word(0));
}

static void emit_portable_check(IRSB *out, const Access *access)
{
    IRExpr *guard = access->guard;

    if (!guard && shadow.direct && access->size <= SHADOW_WINDOW)
        guard = emit_suspicion(out, access);
    IRDirty *call = IR_CALL(
        out, verdicts_judge,
        mkIRExprVec_3(access->address, ir_word((uint64_t)access->size), ir_word(access->kind)));
    if (guard)
        call->guard = guard;
}

static void emit_check(Builder *builder, Addr ip, const Access *access)
{
    AddressParts parts = addresses_split(&builder->addresses, access->address);

    if (!needs_check(parts))
        return;
    if (!builder->groups || access->guard || access->size > SHADOW_WINDOW ||
        parts.kind == BASE_CONSTANT) {
        emit_portable_check(builder->out, access);
        return;
    }
    GroupMember member = {ip, parts.offset, (uint8_t)access->size, access->kind};
    if (groups_add(builder->groups, parts.base, member))
        tuned_emit_test(builder->out,
                        addresses_emit_base(&builder->addresses, builder->out, parts.base));
}

static bool sets_register(const IRStmt *statement, Int offset)
{
    return statement->tag == Ist_Put && statement->Ist.Put.offset == offset;
}

// The report of a later member of a group comes late. A debugger must stop at the very access,
// and an address on a stack is described by where the stack pointer is.
static bool must_report_at_once(void)
{
    enum { NEVER_STOP = 999999999 };
    return VG_(clo_vgdb_error) < NEVER_STOP || fences_exist_on_stacks();
}

// What follows may not run, or has another call stack.
static bool ends_groups(const IRStmt *statement)
{
    return statement->tag == Ist_Exit || sets_register(statement, GUEST_SP_OFFSET) ||
           sets_register(statement, GUEST_FP_OFFSET) || must_report_at_once();
}

IRSB *instrument_accesses(const IRSB *in)
{
    Instruction instruction;
    Builder builder = {ir_begin_block(in, &instruction), addresses_analyse(in),
                       tuned_begin_block()};
    Addr previous = 0;

    while (ir_next_instruction(in, &instruction)) {
        bool is_checked = !objects_runs_unchecked(instruction.address);
        if (builder.groups && instruction.address <= previous) // VEX has unrolled a loop.
            groups_close(builder.groups);
        previous = instruction.address;

        for (Int i = instruction.first; i < instruction.end; i++) {
            IRStmt *statement = in->stmts[i];
            Access access;
            if (is_checked && ir_access_of(in, statement, &access))
                emit_check(&builder, instruction.address, &access);
            addStmtToIRSB(builder.out, statement);
            if (builder.groups && ends_groups(statement))
                groups_close(builder.groups);
            if (sets_register(statement, GUEST_SP_OFFSET))
                fences_emit_stack_watch(builder.out, statement->Ist.Put.data);
        }
    }
    return builder.out;
}
