#include "memcheck-lite/native/probes.h"

#include "memcheck-lite/checks/policy.h"
#include "memcheck-lite/native/stack_moves.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/stack.h"
#include "memcheck-lite/state/unchecked_code.h"

// Further above the stack pointer an address may lie beyond the stack.
enum { LARGEST_TRUSTED_FRAME = 1 << 16 };

// The start of the thread's control block, which has its own address and the stack protector's
// canary, is written before the thread runs.
enum { THREAD_HEADER_BYTES = 48 };

static bool is_plain_address(Memory memory)
{
    return memory.index == NO_REGISTER && memory.segment == NO_SEGMENT && !memory.is_32_bit;
}

bool use_is_in_frame(const Use *use)
{
    return use->memory.base == RSP && is_plain_address(use->memory) && stack_is_plain() &&
           use->memory.displacement >= -RED_ZONE &&
           use->memory.displacement < LARGEST_TRUSTED_FRAME;
}

static BaseKind base_of(Memory memory)
{
    if (memory.segment == SEGMENT_FS)
        return address_registers(memory) ? BASE_OTHER : BASE_THREAD;
    if (!address_registers(memory))
        return BASE_CONSTANT;
    return memory.base == RSP && is_plain_address(memory) ? BASE_STACK : BASE_OTHER;
}

bool use_needs_probe(const Decoded *instruction, const Use *use)
{
    BaseKind base = base_of(use->memory);
    uint64_t offset = (uint64_t)use->memory.displacement;

    if (!settings.checks_definedness)
        return policy_checks_access(instruction->address, base, offset);
    if (use->kind != ACCESS_READ)
        return true;
    return (base != BASE_THREAD || offset >= THREAD_HEADER_BYTES) &&
           !unchecked_code_holds(instruction->address);
}

// An indirect transfer saves the flags in any case.
static bool flags_will_be_saved(const Site *site)
{
    for (size_t i = site->index; i < site->block->count; i++)
        if (site->block->instructions[i].flags_read | site->block->instructions[i].flags_written)
            return false;
    return block_ends_indirectly(site->block);
}

void probe_write(const Site *site, const Use *use, DetourPlan plan)
{
    CodeWriter *writer = site->writer;
    RegisterSet taken = address_registers(use->memory);
    bool needs_flags = plan.has_live_flags && !writer->place.loans.has_saved_flags;

    if (needs_flags && use->size <= QWORD && is_power_of_two(use->size) &&
        !flags_will_be_saved(site)) {
        Memory bits = site_locate_bits(writer, use->memory,
                                       taken & register_bit(RCX) ? spare_register(taken) : RCX);
        writer_borrow(writer, RCX);
        writer_mark(writer);
        encode_load_extended(writer->out, use->size, false, RCX, bits);
        detour_unless_rcx_is_zero(writer, plan);
        return;
    }
    writer_borrow_flags(writer, needs_flags ? ALL_FLAGS : 0);
    detour_unless_zeros(writer, site_locate_bits(writer, use->memory, spare_register(taken)),
                        use->size, plan);
}

// A push writes below the stack pointer too, but takes that along.
void probe_note_store_in_frame(const Site *site, const Use *use)
{
    bool is_push = site->instruction->implicit_access & MEMORY_WRITE;

    if (use->memory.displacement < 0 && !is_push)
        moves_write_red_zone_use(site->writer);
}

// The function that is called marks its own return address.
void probe_write_definition(const Site *site, const Use *use, unsigned number)
{
    const Decoded *instruction = site->instruction;

    if (!use_is_in_frame(use)) {
        probe_write(site, use, detour_plan(site, TO_DEFINITION, number));
    } else if (instruction->flow == FLOW_NEXT || instruction->target == decoded_end(instruction)) {
        site_fill(site->writer->out, site_locate_bits(site->writer, use->memory, NO_REGISTER),
                  use->size, false);
        probe_note_store_in_frame(site, use);
    }
}
