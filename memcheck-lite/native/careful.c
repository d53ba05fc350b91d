#include "memcheck-lite/native/careful.h"

#include "engine/copies.h"
#include "memcheck-lite/native/origins.h"
#include "memcheck-lite/native/probes.h"
#include "memcheck-lite/native/rules.h"
#include "memcheck-lite/native/stack_moves.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/unchecked_code.h"

static RegisterSet registers_of(const Decoded *instruction)
{
    return instruction->registers_read | instruction->registers_written;
}

// One that no instruction of the block needs stays borrowed to its end.
static void choose_scratches(Careful *careful)
{
    RegisterSet never_spare = register_bit(RAX) | register_bit(RCX) | register_bit(RSP);
    RegisterSet taken = registers_of(careful->site.instruction) | never_spare;

    if (careful->site.instruction->flow == FLOW_SYSCALL)
        taken = never_spare;
    for (size_t i = 0; i < SCRATCH_COUNT; i++) {
        RegisterSet avoided = taken | careful->used_by_block;
        careful->scratches[i] = spare_register(avoided == ALL_REGISTERS ? taken : avoided);
        taken |= register_bit(careful->scratches[i]);
    }
}

static void require_addresses(Careful *careful, const Uses *uses)
{
    for (const Use *use = uses->items; use < uses->items + uses->count; use++)
        FOR_EACH_BIT (reg, address_registers(use->memory))
            careful_require_register(careful, reg, QWORD);
}

// ---- An instruction that has a rule. ----

static void write_by_rule(Careful *careful, const NativeRule *rule, const Uses *uses)
{
    const Site *site = &careful->site;

    if (rule->require)
        rule->require(careful);
    for (unsigned i = 0; i < uses->count; i++) {
        const Use *use = &uses->items[i];
        if (!use_is_in_frame(use))
            probe_write(site, use, detour_plan(site, TO_VALIDATION, i));
        else if (use->kind != ACCESS_READ)
            probe_note_store_in_frame(site, use);
    }
    if (settings.tracks_origins)
        origins_write_call(careful, uses);
    rule->write(careful);
    if (site->instruction->flags_written && !site_live_flags_after(site))
        careful_clear_flags(careful);
}

// ---- Any other. ----

// SSE and a mask may keep part of a destination.
static void require_vectors(Careful *careful)
{
    const Decoded *instruction = careful->site.instruction;
    bool keeps_part = instruction->encoding == ENCODING_LEGACY || decoded_mask(instruction);
    uint32_t inputs = instruction->vectors_read | (keeps_part ? instruction->vectors_written : 0);

    if (instruction->states & STATE_X87)
        careful_require_zeros(careful, memory_at(&register_taints.is_x87_tainted), BYTE);
    careful_require_avx512_state(careful);
    FOR_EACH_BIT (number, inputs & UINT16_MAX & ~(careful->clean >> FIRST_VECTOR_SLOT))
        careful_require_zeros(careful, vector_bits(number),
                              min_u64(instruction->vector_width, YMM));
}

// C follows what a string instruction stores.
static void require_inputs(Careful *careful)
{
    const Decoded *instruction = careful->site.instruction;
    RegisterSet inputs = instruction->registers_read;
    bool keeps_flags = instruction->flags_written && instruction->flags_killed != ALL_FLAGS;

    if (repeats_by_itself(instruction) && instruction->implicit_access & MEMORY_WRITE)
        inputs &= ~register_bit(RAX);
    FOR_EACH_BIT (reg, inputs)
        careful_require_register(careful, reg, instruction->reads_low_halves ? DWORD : QWORD);
    if (instruction->flags_read || (keeps_flags && site_live_flags_after(&careful->site)))
        careful_require_flags(careful);
    require_vectors(careful);
}

static void clear_outputs(Careful *careful, RegisterSet registers)
{
    const Decoded *instruction = careful->site.instruction;

    FOR_EACH_BIT (reg, registers)
        operand_clear_bits(careful, (Operand){IN_REGISTER, reg, QWORD});
    if (instruction->encoding == ENCODING_LEGACY)
        return;
    FOR_EACH_BIT (number, instruction->vectors_written & UINT16_MAX) {
        site_fill(careful->site.writer->out, vector_bits(number), YMM, false);
        careful_set(careful, FIRST_VECTOR_SLOT + number, true);
    }
}

static void write_for_defined_inputs(Careful *careful, const Uses *uses)
{
    const Site *site = &careful->site;

    require_inputs(careful);
    for (unsigned i = 0; i < uses->count; i++) {
        const Use *use = &uses->items[i];
        if (use->kind == ACCESS_WRITE && !use->is_masked)
            probe_write_definition(site, use, i);
        else if (use_needs_probe(site->instruction, use))
            probe_write(site, use, detour_plan(site, TO_DEFERRAL, i));
    }
    clear_outputs(careful, site->instruction->registers_written);
    if (site->instruction->flags_written)
        careful_clear_flags(careful);
}

// ---- The end of the block. ----

static void write_marking_of_slot(Careful *careful, unsigned slot, Register tainted)
{
    Encoder *out = careful->site.writer->out;
    Register marked = careful_scratch(careful, 1);
    bool is_vector = slot >= FIRST_VECTOR_SLOT;
    Memory bits = is_vector            ? vector_bits(slot - FIRST_VECTOR_SLOT)
                  : slot == FLAGS_SLOT ? memory_at(register_taints.flags)
                                       : general_bits(slot);
    size_t pieces = is_vector || slot == FLAGS_SLOT ? 2 : 1;

    encode_load_address(out, DWORD, marked, memory_from(tainted, (int32_t)slot_bit(slot)));
    for (int64_t i = 0; i < (int64_t)pieces; i++) {
        if (is_vector)
            encode_test_vector(out, VECTOR_OF_ONES, memory_plus(bits, i * XMM));
        else
            encode_memory_with_constant(out, COMPARE, QWORD, memory_plus(bits, i * QWORD), 0);
        encode_move_if(out, IF_NOT_EQUAL, DWORD, tainted, marked);
    }
}

// The shared slot may stand for more than this code has changed.
static void write_summary(Careful *careful)
{
    Slots changed = careful->changed & ~slot_bit(SHARED_SLOT);
    Encoder *out = careful->site.writer->out;
    Memory summary = memory_at(&register_taints.tainted);

    if (!changed)
        return;
    site_borrow_flags(&careful->site);
    if (!(changed & ~careful->clean)) {
        encode_memory_with_constant(out, AND, DWORD, summary, (int32_t)~changed);
        return;
    }
    Register tainted = careful_scratch(careful, 0);
    encode_load(out, DWORD, tainted, summary);
    encode_register_with_constant(out, AND, DWORD, tainted, (int32_t)~changed);
    FOR_EACH_BIT (slot, changed & ~careful->clean)
        write_marking_of_slot(careful, slot, tainted);
    encode_store(out, DWORD, summary, tainted);
}

static Careful begin(const EngineBlock *block)
{
    Careful careful = {0};

    for (size_t i = 0; i < block->count; i++)
        careful.used_by_block |= registers_of(&block->instructions[i]);
    return careful;
}

// The loads of code that runs unchecked count as defined, which only the last rule heeds.
static const NativeRule *rule_for(const Careful *careful)
{
    const Decoded *instruction = careful->site.instruction;
    const NativeRule *rule = integer_rule_for(careful);

    if (instruction->access & MEMORY_READ && unchecked_code_holds(instruction->address))
        return NULL;
    if (!rule)
        rule = moving_rule_for(careful);
    return rule ? rule : lane_rule_for(careful);
}

void careful_write_before(const Site *site)
{
    static Careful careful;
    Uses uses = uses_of(site->instruction);

    if (!site->index)
        careful = begin(site->block);
    careful.site = *site;
    choose_scratches(&careful);
    moves_write_start(site);
    require_addresses(&careful, &uses);

    const NativeRule *rule = rule_for(&careful);
    if (uses.is_beyond_code)
        detour_defer_now(site->writer);
    else if (site->instruction->flow == FLOW_SYSCALL)
        clear_outputs(&careful, (RegisterSet)taints_slots_of(site->instruction));
    else if (rule)
        write_by_rule(&careful, rule, &uses);
    else
        write_for_defined_inputs(&careful, &uses);
    if (site_ends_block(site))
        write_summary(&careful);
}
