// The linker sends each instruction that VEX emits, and each finished translation, through here.
//
// A count is in the IR as a constant written to the clock, which nothing else ever does, and that
// instruction is replaced. A routine of routines.h joins or replaces the block's last jump, where
// all registers are free. A block that does not look as expected is translated again, as plain IR.
#include "callcount/tuned.h"

#include "callcount/amd64/assembler.h"
#include "callcount/amd64/routines.h"
#include "callcount/events.h"
#include "callcount/settings.h"
#include "plugin/amd64/announcement.h"
#include "plugin/hooks/hook.h"

typedef struct {
    uint64_t *counter;
    uint64_t instructions;
} Count;

typedef enum { ENDS_AS_IT_IS, ENDS_WITH_CALL, ENDS_WITH_STUB_JUMP, ENDS_WITH_RETURN } Ending;

static bool is_available;

static struct {
    bool is_tuned, can_chain;
    ARRAY(Count) counts;
    size_t counts_placed;
    int32_t clock_offset;
    Ending ending;
    const Site *site;
} block;

void tuned_start(void)
{
    is_available = settings.is_tuned && !settings.simulates_caches;
}

bool tuned_emit_count(IRSB *out, uint64_t *counter, uint64_t instructions)
{
    if (!block.is_tuned || !is_small((uintptr_t)counter))
        return false;
    scratch_emit_write(out, SCRATCH_CLOCK, IRExpr_Const(IRConst_U64(block.counts.count)));
    block.clock_offset = out->stmts[out->stmts_used - 1]->Ist.Put.offset;
    ARRAY_PUSH(block.counts, (Count){counter, instructions});
    return true;
}

static bool end_with(Ending ending, const Site *site)
{
    block.ending = block.can_chain ? ending : ENDS_AS_IT_IS;
    block.site = site;
    return block.can_chain;
}

bool tuned_end_with_call(const Site *site)
{
    return end_with(ENDS_WITH_CALL, site);
}

bool tuned_end_with_stub_jump(const Site *site)
{
    return end_with(ENDS_WITH_STUB_JUMP, site);
}

bool tuned_end_with_return(void)
{
    return end_with(ENDS_WITH_RETURN, NULL);
}

HOOK(Int, emit_AMD64Instr, EMITTER_PARAMETERS)
{
    Int length = __real_emit_AMD64Instr(EMITTER_ARGUMENTS);

    if (block.counts_placed == block.counts.count ||
        !is_store_to_state(code, (size_t)length, block.clock_offset, (uint32_t)block.counts_placed))
        return length;
    Count count = block.counts.items[block.counts_placed++];
    MachineCode counting = {0};
    put_increment(&counting, count.counter);
    put_add_to_state(&counting, block.clock_offset, count.instructions);
    return (Int)code_copy(code, &counting);
}

static MachineCode routine_arguments(void)
{
    MachineCode code = {0};

    if (block.ending != ENDS_WITH_RETURN)
        put_constant(&code, RDI, (uintptr_t)block.site);
    if (block.ending == ENDS_WITH_CALL)
        put_constant(&code, R8, block.site->next_address);
    return code;
}

// These two take the end of the translation. They complete ENDING and return how many bytes it
// replaces, or 0 if the translation ends otherwise.
static size_t replace_dispatch(MachineCode *ending, const uint8_t *end, const void *dispatcher)
{
    static void (*const routines[])(void) = {[ENDS_WITH_CALL] = routine_indirect_call,
                                             [ENDS_WITH_STUB_JUMP] = routine_stub_jump,
                                             [ENDS_WITH_RETURN] = routine_return};
    size_t size = size_of_jump_before(end, (uintptr_t)dispatcher);

    if (size)
        put_jump(ending, (uintptr_t)routines[block.ending]);
    return size;
}

static size_t precede_chaining(MachineCode *ending, const uint8_t *end, const void *chainer)
{
    if (block.ending != ENDS_WITH_CALL || !is_chainable_jump_before(end, (uintptr_t)chainer))
        return 0;
    put_call(ending, (uintptr_t)routine_direct_call);
    put_chainable_jump(ending, (uintptr_t)chainer);
    return CHAINABLE_JUMP_SIZE;
}

static bool rewrite_ending(const VexTranslateArgs *arguments)
{
    Int length = *arguments->host_bytes_used;
    uint8_t *end = arguments->host_bytes + length;
    MachineCode ending = routine_arguments();

    if (length < CHAINABLE_JUMP_SIZE || length + (Int)sizeof ending > arguments->host_bytes_size)
        return false;
    size_t replaced = replace_dispatch(&ending, end, arguments->disp_cp_xindir);
    if (!replaced)
        replaced = precede_chaining(&ending, end, arguments->disp_cp_chain_me_to_fastEP);
    if (!replaced)
        replaced = precede_chaining(&ending, end, arguments->disp_cp_chain_me_to_slowEP);
    if (replaced)
        *arguments->host_bytes_used += (Int)code_copy(end - replaced, &ending) - (Int)replaced;
    return replaced != 0;
}

VexTranslateResult __real_LibVEX_Translate(VexTranslateArgs *arguments);

static VexTranslateResult translate(VexTranslateArgs *arguments, bool is_tuned)
{
    block.is_tuned = is_tuned;
    block.can_chain = is_tuned && arguments->disp_cp_xindir; // Not in a function wrapper's call.
    block.counts.count = block.counts_placed = 0;
    block.ending = ENDS_AS_IT_IS;
    if (block.can_chain)
        routines_dispatcher = arguments->disp_cp_xindir;
    return __real_LibVEX_Translate(arguments);
}

HOOK(VexTranslateResult, LibVEX_Translate, VexTranslateArgs *arguments)
{
    VexTranslateResult result = translate(arguments, is_available);
    bool has_own_ending = block.ending != ENDS_AS_IT_IS;

    if (result.status != VexTransOK)
        return result;
    if (block.counts_placed == block.counts.count &&
        (!has_own_ending || rewrite_ending(arguments))) {
        if (has_own_ending)
            announce_tuned_code();
        return result;
    }
    if (VG_(clo_verbosity) > 1)
        VG_(dmsg)("No tuned code from here on, because VEX emits unexpected code\n");
    is_available = false;
    return translate(arguments, false);
}
