// Walks a block, and sets beside each statement what it does to definedness.
#include "memcheck-lite/checks/instrument.h"
#include "memcheck-lite/checks/watchpoints.h"
#include "memcheck-lite/state/unchecked_code.h"
#include "memcheck-lite/uninit/translate/frames.h"
#include "memcheck-lite/uninit/translate/memory.h"
#include "memcheck-lite/uninit/translate/state.h"
#include "memcheck-lite/uninit/translate/taints.h"
#include "memcheck-lite/uninit/uninit.h"
#include "plugin/core_private.h"
#include "plugin/extent.h"
#include "plugin/instruction.h"

// VEX has fixed room for a block, and aborts if that runs out.
enum { MOST_STATEMENTS = 2000 };

static IRType type_of(const Translation *block, const IRExpr *value)
{
    return typeOfIRExpr(block->in->tyenv, value);
}

static void assign(Translation *block, IRStmt *statement)
{
    IRTemp target = statement->Ist.WrTmp.tmp;
    IRExpr *value = statement->Ist.WrTmp.data;
    Taint *taint = &block->taints[target];

    if (value->tag == Iex_Load)
        *taint = memory_load(block, ACCESS_READ, value->Iex.Load.addr, value->Iex.Load.ty, NULL);
    else if (value->tag == Iex_Get)
        *taint = state_get(block, value->Iex.Get.offset, value->Iex.Get.ty);
    else if (value->tag == Iex_GetI)
        *taint = state_get_element(block, value);
    else
        *taint = taints_of_computation(block, value);
    translation_emit(block, statement);
    instrument_keep_load(block->out, &block->addresses, statement);
    if (value->tag == Iex_Get && value->Iex.Get.offset == GUEST_SP_OFFSET &&
        value->Iex.Get.ty == Ity_I64)
        frames_note_stack_pointer(block, target);
}

static void put(Translation *block, IRStmt *statement)
{
    Int offset = statement->Ist.Put.offset;
    IRExpr *value = statement->Ist.Put.data;
    bool moves_stack = addresses_sets_stack_pointer(block->in, statement);

    if (offset == GUEST_IP_OFFSET)
        block->ip_in_state = value->tag == Iex_Const ? value->Iex.Const.con->Ico.U64 : 0;
    if (moves_stack) {
        taints_check_address(block, value);
        frames_move(block, value);
    }
    state_put(block, offset, type_of(block, value), taints_of(block, value));
    translation_emit(block, statement);
    if (moves_stack)
        instrument_stack_watch(block->out, value);
}

static void store(Translation *block, IRExpr *address, const IRExpr *value, IRExpr *guard)
{
    memory_store(block, address, type_of(block, value), taints_of(block, value), guard);
}

static void load_guarded(Translation *block, const IRLoadG *load)
{
    IRType widened, loaded;

    typeOfIRLoadGOp(load->cvt, &widened, &loaded);
    Taint taint = memory_load(block, ACCESS_READ, load->addr, loaded, load->guard);
    if (widened != loaded) {
        bool is_signed = load->cvt == ILGop_8Sto32 || load->cvt == ILGop_16Sto32;
        IROp widen = loaded == Ity_I8 ? (is_signed ? Iop_8Sto32 : Iop_8Uto32)
                                      : (is_signed ? Iop_16Sto32 : Iop_16Uto32);
        taint.bits = bits_unary(block->out, widen, taint.bits);
    }
    block->taints[load->dst] =
        taints_choose(block, load->guard, taint, taints_of(block, load->alt));
}

static void load_pair(Translation *block, const IRCAS *swap)
{
    bool is_wide = type_of(block, swap->dataLo) == Ity_I64;
    Taint both = memory_load(block, ACCESS_MODIFY, swap->addr, is_wide ? Ity_V128 : Ity_I64, NULL);
    IRExpr *low = bits_unary(block->out, is_wide ? Iop_V128to64 : Iop_64to32, both.bits);
    IRExpr *high = bits_unary(block->out, is_wide ? Iop_V128HIto64 : Iop_64HIto32, both.bits);

    block->taints[swap->oldLo] = (Taint){low, both.origin};
    block->taints[swap->oldHi] = (Taint){high, both.origin};
}

static void compare_and_swap(Translation *block, IRStmt *statement)
{
    const IRCAS *swap = statement->Ist.CAS.details;
    IRSB *out = block->out;
    IRType type = type_of(block, swap->dataLo);
    unsigned halves = swap->dataHi ? 2 : 1;
    IRTemp found[] = {swap->oldLo, swap->oldHi};
    IRExpr *expected[] = {swap->expdLo, swap->expdHi}, *wanted[] = {swap->dataLo, swap->dataHi};
    IRExpr *differences = NULL;

    if (swap->dataHi)
        load_pair(block, swap);
    else
        block->taints[swap->oldLo] = memory_load(block, ACCESS_MODIFY, swap->addr, type, NULL);
    translation_emit(block, statement);
    for (unsigned i = 0; i < halves; i++)
        differences = bits_or(out, differences, bits_xor(out, IRExpr_RdTmp(found[i]), expected[i]));
    IRExpr *has_failed = bits_any(out, differences);
    for (unsigned i = 0; i < halves; i++) {
        Taint kept = block->taints[found[i]];
        memory_replace(block, ir_add(out, swap->addr, (uint64_t)i * sizeofIRType(type)), type,
                       taints_choose(block, has_failed, kept, taints_of(block, wanted[i])));
    }
}

static void load_linked_or_store_conditional(Translation *block, const IRStmt *statement)
{
    IRTemp result = statement->Ist.LLSC.result;

    if (statement->Ist.LLSC.storedata)
        store(block, statement->Ist.LLSC.addr, statement->Ist.LLSC.storedata, NULL);
    else
        block->taints[result] = memory_load(block, ACCESS_READ, statement->Ist.LLSC.addr,
                                            typeOfIRTemp(block->in->tyenv, result), NULL);
}

// Everything that a helper writes depends on everything that it reads.
static void call_helper(Translation *block, const IRStmt *statement)
{
    const IRDirty *call = statement->Ist.Dirty.details;
    Access access;
    bool has_access = ir_access_of(block->in, statement, &access);

    taints_check_condition(block, call->guard);
    Taint any = state_read_by(block, call);
    if (has_access && access.kind != ACCESS_WRITE)
        any = taints_join(block, any, memory_read_by_helper(block, &access));
    for (unsigned i = 0; call->args[i]; i++)
        if (!(call->cee->mcx_mask >> i & 1) &&
            !(has_access && isIRAtom(call->args[i]) && eqIRAtom(call->args[i], access.address)))
            any = taints_join(block, any, taints_of(block, call->args[i]));

    if (has_access && access.kind != ACCESS_READ)
        memory_write_by_helper(block, &access, any);
    state_write_by(block, call, any);
    if (call->tmp != IRTemp_INVALID) {
        IRType type = bits_type(typeOfIRTemp(block->in->tyenv, call->tmp));
        block->taints[call->tmp] = (Taint){bits_spread(block->out, any.bits, type), any.origin};
    }
}

static void instrument_statement(Translation *block, IRStmt *statement)
{
    switch (statement->tag) {
    case Ist_WrTmp:
        assign(block, statement);
        return;
    case Ist_Put:
        put(block, statement);
        return;
    case Ist_CAS:
        compare_and_swap(block, statement);
        return;
    case Ist_AbiHint:
        frames_end_red_zone(block, statement);
        return;
    case Ist_PutI:
        state_put_element(block, statement->Ist.PutI.details,
                          taints_of(block, statement->Ist.PutI.details->data));
        break;
    case Ist_Store:
        store(block, statement->Ist.Store.addr, statement->Ist.Store.data, NULL);
        break;
    case Ist_StoreG:
        store(block, statement->Ist.StoreG.details->addr, statement->Ist.StoreG.details->data,
              statement->Ist.StoreG.details->guard);
        break;
    case Ist_LoadG:
        load_guarded(block, statement->Ist.LoadG.details);
        break;
    case Ist_LLSC:
        load_linked_or_store_conditional(block, statement);
        break;
    case Ist_Dirty:
        call_helper(block, statement);
        break;
    case Ist_Exit:
        if (!ir_is_trap(statement)) { // The access that follows a trap checks its own address.
            taints_check_condition(block, statement->Ist.Exit.guard);
            frames_flush(block);
        }
        break;
    default:
        break;
    }
    translation_emit(block, statement);
}

static Translation begin(const VgCallbackClosure *origin, const IRSB *in, Instruction *cursor)
{
    size_t size = (size_t)in->tyenv->types_used * sizeof(Taint);
    Translation block = {in,
                         ir_begin_block(in, cursor),
                         addresses_analyse(in),
                         .taints = VG_(memset)(LibVEX_Alloc(size), 0, size),
                         .sp.base = IRTemp_INVALID,
                         .is_stack_plain = stack_is_plain()};

    block.lookups = lookups_plan(in, block.out, block.addresses, true);
    block.ip = block.ip_in_state = origin->nraddr;
    watchpoints_emit_comparison(block.out);
    return block;
}

static IRSB *block_to_drop(void)
{
    IRSB *empty = emptyIRSB();

    empty->next = ir_word(0);
    empty->offsIP = GUEST_IP_OFFSET;
    return empty;
}

// A call has pushed its return address by now, and a report's stack must be unwound without that.
static void check_target(Translation *block, const IRSB *in)
{
    if (in->jumpkind != Ijk_Call || in->next->tag == Iex_Const) {
        taints_check_address(block, in->next);
        return;
    }
    IRExpr *sp = ir_stack_pointer(block->out);
    translation_emit(block,
                     IRStmt_Put(GUEST_SP_OFFSET, ir_add(block->out, sp, RETURN_ADDRESS_BYTES)));
    taints_check_address(block, in->next);
    translation_emit(block, IRStmt_Put(GUEST_SP_OFFSET, sp));
}

IRSB *uninit_instrument(const VgCallbackClosure *origin, const IRSB *in)
{
    Instruction instruction;
    Translation block = begin(origin, in, &instruction);

    while (ir_next_instruction(in, &instruction)) {
        block.ip = instruction.address;
        block.is_checked = !unchecked_code_holds(instruction.address);
        for (Int i = instruction.first; i < instruction.end; i++)
            instrument_statement(&block, in->stmts[i]);
        if (block.out->stmts_used > MOST_STATEMENTS && extent_ask_for_less())
            return block_to_drop();
    }
    check_target(&block, in);
    frames_flush(&block);
    ir_remove_dead_code(block.out);
    return block.out;
}
