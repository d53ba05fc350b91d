#include "memcheck-lite/native/stack_moves.h"

#include "memcheck-lite/native/detours.h"
#include "memcheck-lite/native/registers/taints.h"
#include "memcheck-lite/state/fences.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/stack.h"
#include "memcheck-lite/state/values.h"
#include "plugin/native/registers.h"

enum { LONGEST_INLINE_FILL = 320, LONGEST_FILL_BY_LOOP = 1 << 20 };

bool red_zone_is_used;

static uint32_t risen;
static uint64_t fill_count;

// ---- What generated code calls. ----

// From the stack pointer.
typedef struct {
    int64_t offset;
    uint64_t length;
    Origin origin;
} StackRange;

typedef struct {
    StackMove kind;
    Origin origin;
} UnknownMove;

static uint64_t sp_before_move;

static CallResult poison_range(const void *data)
{
    const StackRange *range = data;

    values_poison(engine_cpu.registers[RSP] + range->offset, range->length, NO_ORIGIN);
    return CALL_RETURNS;
}

static CallResult set_origin_of_range(const void *data)
{
    const StackRange *range = data;

    values_set_origin(engine_cpu.registers[RSP] + range->offset, range->length, range->origin);
    return CALL_RETURNS;
}

static CallResult lift_fences(const void *offset)
{
    uint64_t sp = engine_cpu.registers[RSP] + (uintptr_t)offset;

    if (sp > fences_lowest_on_stack) {
        registers_publish();
        fences_stack_has_risen(sp);
    }
    return CALL_RETURNS;
}

static CallResult follow_move(const void *data)
{
    const UnknownMove *move = data;
    bool was_plain = stack_is_plain();

    registers_publish();
    stack_moved(sp_before_move, engine_cpu.registers[RSP], move->kind, move->origin);
    red_zone_is_used = true;
    if (was_plain == stack_is_plain())
        return CALL_RETURNS;
    taints_summarise();
    return CALL_GOES_ON_AFRESH;
}

void moves_on_arrival(void)
{
    uint64_t sp = engine_cpu.registers[RSP];

    if (!settings.checks_definedness)
        return;
    if (stack_is_plain())
        values_reset(sp, QWORD);
    stack_renew_red_zone(sp - RED_ZONE, RED_ZONE, engine_cpu.ip);
}

// ---- Fills. ----

static Memory stack_bits(int64_t offset)
{
    return (Memory){offset, RSP, NO_REGISTER, .segment = SEGMENT_GS};
}

static void call_on_range(CodeWriter *writer, ToolFunction *function, StackRange range,
                          FlagSet live)
{
    writer_call(writer, function, writer_data(&range, sizeof range), live);
}

static void write_fill(CodeWriter *writer, int64_t offset, uint64_t length)
{
    fill_count++;
    site_fill(writer->out, stack_bits(offset), length, true);
}

static void write_fill_of_any_length(CodeWriter *writer, int64_t offset, uint64_t length,
                                     FlagSet live)
{
    if (length <= LONGEST_INLINE_FILL) {
        write_fill(writer, offset, length);
        return;
    }
    fill_count++;
    call_on_range(writer, poison_range, (StackRange){offset, length, NO_ORIGIN}, live);
}

void moves_write_red_zone_use(CodeWriter *writer)
{
    encode_store_constant(writer->out, BYTE, memory_at(&red_zone_is_used), true);
}

void moves_write_red_zone_fill(CodeWriter *writer, uint32_t rise)
{
    write_fill(writer, -RED_ZONE - (int64_t)rise, RED_ZONE);
    encode_store_constant(writer->out, BYTE, memory_at(&red_zone_is_used), false);
}

// What was popped may still be read, for as long as it lies in the red zone.
void moves_write_settlement(CodeWriter *writer, uint32_t rise)
{
    if (!rise)
        return;
    write_fill_of_any_length(writer, -RED_ZONE - (int64_t)rise, rise, ALL_FLAGS);
    moves_write_red_zone_use(writer);
}

static void settle(CodeWriter *writer)
{
    moves_write_settlement(writer, risen);
    risen = 0;
}

// Of the red zone as it was before the unsettled rise.
static void write_end_of_red_zone(CodeWriter *writer, FlagSet live)
{
    if (!stack_is_plain()) {
        write_fill(writer, -RED_ZONE - (int64_t)risen, RED_ZONE);
        return;
    }
    writer_borrow_flags(writer, live);
    detour_unless_zeros(writer, memory_at(&red_zone_is_used), sizeof red_zone_is_used,
                        (DetourPlan){TO_RED_ZONE_FILL, .has_live_flags = live != 0});
}

void moves_write_arrival(CodeWriter *writer, uint64_t address, FlagSet live)
{
    if (!settings.checks_definedness)
        return;
    if (stack_is_plain())
        site_fill(writer->out, stack_bits(0), QWORD, false);
    write_end_of_red_zone(writer, live);
    if (settings.tracks_origins)
        call_on_range(writer, set_origin_of_range,
                      (StackRange){-RED_ZONE, RED_ZONE, origin_of_frame(address)}, live);
}

// The old origins serve best: they name the function whose locals those were.
static void write_return(const Site *site)
{
    uint64_t popped = QWORD + (uint16_t)site->instruction->immediate;

    if (fences_exist_on_stacks())
        writer_call(site->writer, lift_fences, (const void *)popped, ALL_FLAGS);
    if (!settings.checks_definedness)
        return;
    write_end_of_red_zone(site->writer, ALL_FLAGS);
    write_fill_of_any_length(site->writer, -(int64_t)risen, risen + popped, ALL_FLAGS);
    risen = 0;
}

// ---- Moves. ----

static bool moves_stack_pointer(const Decoded *instruction)
{
    return instruction->registers_written & register_bit(RSP) && instruction->flow == FLOW_NEXT;
}

static bool is_whole(Operand operand, Register reg)
{
    return operand.kind == IN_REGISTER && operand.reg == reg && operand.size == QWORD;
}

// Whether the instruction sets %rsp to REG plus a constant.
static bool sets_sp_from(const Decoded *instruction, Register reg, int64_t *offset)
{
    const Memory *memory = &instruction->memory;
    Operands operands = decode_operands(instruction);
    bool adds_constant = is_whole(operands.first, reg) && operands.second.kind == IS_CONSTANT;

    if (instruction->effect == EFFECT_LEAVE) {
        *offset = QWORD;
        return reg == RBP && !instruction->prefix_length;
    }
    if (!is_whole(operands.destination, RSP))
        return false;
    switch (instruction->effect) {
    case EFFECT_COPY:
        *offset = 0;
        return is_whole(operands.first, reg);
    case EFFECT_ADDRESS:
        *offset = memory->displacement;
        return memory->base == reg && memory->index == NO_REGISTER && !memory->is_32_bit;
    case EFFECT_ADD:
    case EFFECT_SUBTRACT:
        *offset = instruction->effect == EFFECT_ADD ? operands.constant : -operands.constant;
        return adds_constant;
    default:
        return false;
    }
}

bool moves_by_constant(const Decoded *instruction, int64_t *distance)
{
    *distance = 0;
    if (!moves_stack_pointer(instruction))
        return true;
    if (!instruction->implicit_access || instruction->effect == EFFECT_LEAVE)
        return sets_sp_from(instruction, RSP, distance) && *distance <= LONGEST_FILL_BY_LOOP;
    return uses_stack_step(instruction, distance);
}

static bool is_computed(const Decoded *instruction)
{
    RegisterSet frame = register_bit(RSP) | register_bit(RBP);
    bool is_arithmetic =
        instruction->effect >= EFFECT_AND && instruction->effect <= EFFECT_SUBTRACT;

    if (instruction->effect == EFFECT_ADDRESS)
        return register_bit(instruction->memory.base) & frame;
    if (instruction->effect == EFFECT_COPY)
        return !instruction->has_memory && instruction->registers_read & frame;
    return is_arithmetic || instruction->effect == EFFECT_LEAVE;
}

// As in a function with a frame pointer.
static bool rises_by_loop(const Decoded *instruction, int64_t *offset)
{
    return settings.checks_definedness && stack_is_plain() &&
           sets_sp_from(instruction, RBP, offset);
}

// From the top down. The last round may reach a little further, where all is undefined anyway.
static void write_rise_by_loop(const Site *site, int64_t offset)
{
    CodeWriter *writer = site->writer;
    Register left = spare_register(register_bit(RBP));
    Memory piece = stack_bits(-RED_ZONE - XMM);

    site_borrow_flags(site);
    writer_give_back(writer, register_bit(RBP));
    writer_borrow(writer, left);
    writer_mark(writer);
    encode_load_address(writer->out, QWORD, left, memory_from(RBP, offset));
    encode_register_with_register(writer->out, SUBTRACT, QWORD, left, RSP);
    encode_register_with_constant(writer->out, COMPARE, QWORD, left, LONGEST_FILL_BY_LOOP);
    detour_if(writer, IF_ABOVE, detour_plan(site, TO_DEFERRAL, 0));

    const uint8_t *round = writer->out->next;
    piece.index = left;
    encode_store_vector(writer->out, XMM, piece, VECTOR_OF_ONES);
    encode_register_with_constant(writer->out, SUBTRACT, QWORD, left, XMM);
    encode_branch(writer->out, IF_ABOVE, round);
    moves_write_red_zone_use(writer);
    fill_count++;
}

// Aligning the stack pointer can only lower it.
static bool needs_following(const Decoded *instruction)
{
    int64_t offset;

    if (!settings.checks_definedness)
        return !is_computed(instruction);
    if (instruction->effect == EFFECT_AND && stack_is_plain() && !settings.tracks_origins)
        return false;
    return !rises_by_loop(instruction, &offset);
}

void moves_write_start(const Site *site)
{
    int64_t distance;
    bool is_constant = moves_by_constant(site->instruction, &distance);

    if (!is_constant || distance < 0 || distance + risen > LONGEST_FILL_BY_LOOP)
        settle(site->writer);
    if (is_constant)
        return;
    if (rises_by_loop(site->instruction, &distance))
        write_rise_by_loop(site, distance);
    else if (needs_following(site->instruction))
        encode_store(site->writer->out, QWORD, memory_at(&sp_before_move), RSP);
}

void moves_write_end(const Site *site)
{
    if (site->instruction->flow == FLOW_RETURN)
        write_return(site);
    else if (site->instruction->flow != FLOW_NEXT || is_repeated(site->instruction))
        settle(site->writer);
}

// The top of the new frame was red zone. That keeps its contents, but is this frame's from now on.
static void write_drop(const Site *site, uint64_t length)
{
    if (!stack_is_plain())
        write_fill_of_any_length(site->writer, -RED_ZONE, length, site_live_flags_after(site));
    if (settings.tracks_origins && length > QWORD)
        call_on_range(
            site->writer, set_origin_of_range,
            (StackRange){-RED_ZONE, length + RED_ZONE, origin_of_frame(site->instruction->address)},
            site_live_flags_after(site));
}

static void write_unknown_move(const Site *site)
{
    uint64_t address = site->instruction->address;
    UnknownMove move = {is_computed(site->instruction) ? MOVE_COMPUTED
                                                       : stack_kind_of_load(address),
                        origin_of_frame(address)};

    fill_count++;
    writer_call(site->writer, follow_move, writer_data(&move, sizeof move),
                site_live_flags_after(site));
}

void moves_write_after(const Site *site)
{
    int64_t distance;

    if (moves_stack_pointer(site->instruction)) {
        bool is_constant = moves_by_constant(site->instruction, &distance);
        if (!is_constant && needs_following(site->instruction))
            write_unknown_move(site);
        else if (is_constant && settings.checks_definedness && distance < 0)
            write_drop(site, (uint64_t)-distance);
        else if (is_constant && settings.checks_definedness)
            risen += (uint32_t)distance;
        if (fences_exist_on_stacks() && (!is_constant || distance > 0))
            writer_call(site->writer, lift_fences, NULL, site_live_flags_after(site));
    }
    if (site_ends_block(site))
        settle(site->writer);
}

uint64_t moves_fill_count(void)
{
    return fill_count;
}

uint32_t moves_unsettled_rise(void)
{
    return risen;
}
