#include "memcheck-lite/uninit/translate/state.h"

#include "base/array.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/uninit/doubts.h"
#include "memcheck-lite/uninit/register_bits.h"
#include "memcheck-lite/uninit/translate/taints.h"
#include "plugin/lifecycle.h"

enum {
    FLAG_OPERANDS_OFFSET = offsetof(VexGuestArchState, guest_CC_DEP1),
    FLAG_OPERANDS_SIZE = 2 * WORD,
};

// VEX names most of them. The stack pointer is checked whenever it is set.
static bool is_always_defined(Int offset)
{
    static bool defined[sizeof(VexGuestArchState)];
    const VexGuestLayout *layout = lifecycle_guest_layout();

    if (!defined[GUEST_SP_OFFSET]) {
        VG_(memset)(defined + GUEST_SP_OFFSET, true, sizeof(Addr));
        for (Int i = 0; i < layout->n_alwaysDefd; i++)
            VG_(memset)(defined + layout->alwaysDefd[i].offset, true,
                        (SizeT)layout->alwaysDefd[i].size);
    }
    return defined[offset];
}

static Slots touched(const Translation *block, Int offset, Int size)
{
    return block->is_quick && !is_always_defined(offset) ? quick_slots(offset, size, false) : 0;
}

static Slots covered(const Translation *block, Int offset, Int size)
{
    return touched(block, offset, size) ? quick_slots(offset, size, true) : 0;
}

static Int size_of(const Translation *block, const IRExpr *value)
{
    return sizeofIRType(typeOfIRExpr(block->in->tyenv, value));
}

static Slots read_by(const Translation *block, const IRStmt *statement)
{
    Slots slots = 0;

    if (statement->tag == Ist_WrTmp && statement->Ist.WrTmp.data->tag == Iex_Get) {
        const IRExpr *get = statement->Ist.WrTmp.data;
        return touched(block, get->Iex.Get.offset, sizeofIRType(get->Iex.Get.ty));
    }
    for (Int i = 0; statement->tag == Ist_Dirty && i < statement->Ist.Dirty.details->nFxState;
         i++) {
        __typeof__(statement->Ist.Dirty.details->fxState[0]) effect =
            statement->Ist.Dirty.details->fxState[i];
        slots |= touched(block, effect.offset, effect.size + effect.nRepeats * effect.repeatLen);
    }
    return slots;
}

// A register that is overwritten before any exit and any use is dead: its bits can go at once.
void state_begin_block(Translation *block)
{
    Slots read = 0, overwritten = 0;
    bool has_passed_exit = false;

    if (!block->may_assume)
        return;
    for (Int i = 0; i < block->in->stmts_used; i++) {
        const IRStmt *statement = block->in->stmts[i];
        read |= read_by(block, statement) & ~overwritten;
        has_passed_exit |= statement->tag == Ist_Exit && !ir_is_trap(statement);
        if (statement->tag == Ist_Put && !has_passed_exit)
            overwritten |= ~read & covered(block, statement->Ist.Put.offset,
                                           size_of(block, statement->Ist.Put.data));
    }
    Slots assumed = read & ~doubts_about_registers(block->ip);
    quick_claim_registers(block->out, assumed, overwritten);
    block->defined_slots = assumed | overwritten;
}

static bool is_known_defined(const Translation *block, Int offset, Int size)
{
    Slots slots = touched(block, offset, size);
    return is_always_defined(offset) || (slots && !(slots & ~block->defined_slots));
}

static IRExpr *get(Translation *block, Int offset, IRType type)
{
    return ir_bind(block->out, IRExpr_Get(offset, type));
}

static IRExpr *origin_in(Translation *block, Int offset, Int size)
{
    Taint any = DEFINED;

    if (!settings.tracks_origins)
        return NULL;
    if (size <= WORD)
        return get(block, register_origin_offset(offset), Ity_I32);
    for (Int word = offset; word < offset + size; word += WORD)
        any = taints_join(block, any, state_get(block, word, Ity_I64));
    return any.origin;
}

Taint state_get(Translation *block, Int offset, IRType type)
{
    Int size = sizeofIRType(type);

    if (is_known_defined(block, offset, size))
        return DEFINED;
    IRExpr *bits = get(block, register_bits_offset(offset), bits_type(type));
    return (Taint){bits, origin_in(block, offset, size)};
}

static void put_origin(Translation *block, Int offset, Int size, Taint taint)
{
    // The rest of the word keeps its origin, unless there is something new to explain.
    if (size < WORD)
        taint.origin =
            ir_bind(block->out, IRExpr_ITE(bits_any(block->out, taint.bits), taint.origin,
                                           origin_in(block, offset, size)));
    for (Int word = offset; word < offset + size; word += WORD)
        translation_emit(block, IRStmt_Put(register_origin_offset(word), taint.origin));
}

void state_put(Translation *block, Int offset, IRType type, Taint taint)
{
    Int size = sizeofIRType(type);

    if (taint.bits ? is_always_defined(offset) : is_known_defined(block, offset, size))
        return;
    IRExpr *bits = bits_or_zeros(block->out, taint.bits, bits_type(type));
    translation_emit(block, IRStmt_Put(register_bits_offset(offset), bits));
    if (!taint.bits) {
        block->defined_slots |= covered(block, offset, size);
        block->tainted_slots &= ~covered(block, offset, size);
        return;
    }
    block->defined_slots &= ~touched(block, offset, size);
    block->tainted_slots |= touched(block, offset, size);
    if (taint.origin)
        put_origin(block, offset, size, taint);
    if (touched(block, offset, size))
        quick_note_register(block->out, offset, size);
}

static IRRegArray *bits_of_array(const IRRegArray *array)
{
    return mkIRRegArray(register_bits_offset(array->base), bits_type(array->elemTy), array->nElems);
}

static IRRegArray *origins_of_array(const IRRegArray *array)
{
    return mkIRRegArray(register_origin_offset(array->base), Ity_I64, array->nElems);
}

Taint state_get_element(Translation *block, const IRExpr *get)
{
    const IRRegArray *array = get->Iex.GetI.descr;
    IRExpr *index = get->Iex.GetI.ix;
    Taint taint = DEFINED;

    if (is_always_defined(array->base))
        return taint;
    taint.bits = ir_bind(block->out, IRExpr_GetI(bits_of_array(array), index, get->Iex.GetI.bias));
    if (settings.tracks_origins) {
        IRExpr *word = IRExpr_GetI(origins_of_array(array), index, get->Iex.GetI.bias);
        taint.origin = bits_unary(block->out, Iop_64to32, ir_bind(block->out, word));
    }
    return taint;
}

void state_put_element(Translation *block, const IRPutI *put, Taint taint)
{
    if (is_always_defined(put->descr->base))
        return;
    IRExpr *bits = bits_or_zeros(block->out, taint.bits, bits_type(put->descr->elemTy));
    translation_emit(block,
                     IRStmt_PutI(mkIRPutI(bits_of_array(put->descr), put->ix, put->bias, bits)));
    if (taint.origin) {
        IRExpr *word = bits_summary(block->out, taint.origin);
        translation_emit(
            block, IRStmt_PutI(mkIRPutI(origins_of_array(put->descr), put->ix, put->bias, word)));
    }
}

typedef struct {
    Int offset;
    IRType type;
} Piece;

typedef ARRAY(Piece) Pieces;

// What CALL does more to than IRRELEVANT, in words or less.
static Pieces pieces_of(const IRDirty *call, IREffect irrelevant)
{
    Pieces pieces = {0};

    for (Int i = 0; i < call->nFxState; i++) {
        __typeof__(call->fxState[0]) effect = call->fxState[i];
        for (Int repeat = 0; effect.fx != irrelevant && repeat <= effect.nRepeats; repeat++) {
            for (Int done = 0, size; done < effect.size; done += size) {
                size = 1 << floor_log2(min_u64(WORD, (uint64_t)(effect.size - done)));
                ARRAY_PUSH(pieces, (Piece){effect.offset + repeat * effect.repeatLen + done,
                                           integerIRTypeOfSize(size)});
            }
        }
    }
    return pieces;
}

Taint state_read_by(Translation *block, const IRDirty *call)
{
    Pieces pieces = pieces_of(call, Ifx_Write);
    Taint any = DEFINED;

    ARRAY_FOR_EACH (piece, pieces)
        any = taints_join(block, any, state_get(block, piece->offset, piece->type));
    ARRAY_FREE(pieces);
    return any;
}

void state_write_by(Translation *block, const IRDirty *call, Taint taint)
{
    Pieces pieces = pieces_of(call, Ifx_Read);

    ARRAY_FOR_EACH (piece, pieces) {
        Taint written = {bits_spread(block->out, taint.bits, piece->type), taint.origin};
        if (!ir_always_calls(call))
            written = taints_choose(block, call->guard, written,
                                    state_get(block, piece->offset, piece->type));
        state_put(block, piece->offset, piece->type, written);
    }
    ARRAY_FREE(pieces);
}

bool state_has_tainted_flags(const Translation *block)
{
    return block->tainted_slots & touched(block, FLAG_OPERANDS_OFFSET, FLAG_OPERANDS_SIZE);
}
