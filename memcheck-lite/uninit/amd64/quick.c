// In every snippet the program's address is in rax, and %fs leads from there to its undefined bits.
#include "memcheck-lite/checks/amd64/trampoline.h"
#include "memcheck-lite/state/values.h"
#include "memcheck-lite/uninit/accesses.h"
#include "memcheck-lite/uninit/amd64/quick_routines.h"
#include "plugin/system.h"

enum {
    FS = 0x64,
    HALF_WIDTH = 0x66,
    VECTOR = 16,
    LONGEST_INLINE_POISON = 64,

    // Opcodes. Those for single bytes are one less.
    STORE = 0x89,
    LOAD = 0x8b,
    OR = 0x0b,
    STORE_CONSTANT = 0xc7,
    TEST = 0x85,

    // The middle of an operand byte.
    RDX = 2 << 3,
    COMPARE = 7 << 3,
};

// The core and VEX keep nothing in %fs: the guest's is a field of its state.
bool quick_start(void)
{
    static const uint64_t probe = 0x5ca1ab1e;
    uint64_t seen;

    if (SYSTEM_CALL(arch_prctl, VKI_ARCH_SET_FS, DIRECT_BITS_OFFSET) != 0)
        return false;
    __asm__ volatile("mov %%fs:(%1), %0" : "=r"(seen) : "r"((Addr)&probe - DIRECT_BITS_OFFSET));
    return seen == probe;
}

bool quick_begin_block(IRSB *out)
{
    if (values_are_direct && !snippets_are_available())
        addStmtToIRSB(out, IRStmt_Put(MARKED_SLOTS_OFFSET, ir_word(UINT64_MAX)));
    return values_are_direct && snippets_are_available();
}

static Slots slots_between(Int first, Int end, Int count)
{
    first = first < 0 ? 0 : first;
    end = end > count ? count : end;
    return first < end ? ((Slots)1 << end) - ((Slots)1 << first) : 0;
}

// START and END count from the first slot of the kind.
static Slots slots_of_kind(Int start, Int end, Int width, Int count, bool is_whole)
{
    Int inwards = is_whole ? width - 1 : 0, outwards = width - 1 - inwards;
    return end <= 0 ? 0 : slots_between((start + inwards) / width, (end + outwards) / width, count);
}

Slots quick_slots(Int offset, Int size, bool is_whole)
{
    Int word = offset - WORD_SLOTS_OFFSET, vector = offset - VECTOR_SLOTS_OFFSET;

    return slots_of_kind(word, word + size, WORD, WORD_SLOT_COUNT, is_whole) |
           slots_of_kind(vector, vector + size, VECTOR_SLOT_BYTES, VECTOR_SLOT_COUNT, is_whole)
               << FIRST_VECTOR_SLOT;
}

// The prefixes and the opcode of an instruction on at most a word.
static void append_opcode(MachineCode *code, uint8_t opcode, Int size)
{
    if (size == 2)
        CODE_APPEND(code, HALF_WIDTH);
    if (size >= WORD)
        CODE_APPEND(code, REX_W);
    CODE_APPEND(code, (uint8_t)(opcode - (size == 1)));
}

// The operand OFFSET(%rax).
static void append_place(MachineCode *code, uint8_t other_operand, Int offset)
{
    if (offset)
        CODE_APPEND(code, 0x40 | other_operand, (uint8_t)offset);
    else
        CODE_APPEND(code, other_operand);
}

static void append_on_bits(MachineCode *code, uint8_t opcode, uint8_t other_operand, Int size,
                           Int offset)
{
    CODE_APPEND(code, FS);
    append_opcode(code, opcode, size);
    append_place(code, other_operand, offset);
}

static void append_parcel_place(MachineCode *code, uint8_t other_operand, Int offset)
{
    CODE_APPEND(code, other_operand | 0x04, 0x25);
    code_append_32(code, (uintptr_t)parcel.bits + (uint64_t)offset);
}

static void append_on_parcel(MachineCode *code, uint8_t opcode, Int size, Int offset)
{
    append_opcode(code, opcode, size);
    append_parcel_place(code, RDX, offset);
}

static void append_on_state(MachineCode *code, uint8_t opcode, uint8_t other_operand, Int size,
                            Int offset)
{
    append_opcode(code, opcode, size);
    CODE_APPEND(code, 0x85 | other_operand); // OFFSET(%rbp)
    code_append_32(code, (uint64_t)offset);
}

// movups %xmm0, %fs:OFFSET(%rax)
static void append_vector_store(MachineCode *code, Int offset)
{
    CODE_APPEND(code, FS, 0x0f, 0x11);
    if (offset <= INT8_MAX) {
        append_place(code, 0, offset);
        return;
    }
    CODE_APPEND(code, 0x80);
    code_append_32(code, (uint64_t)offset);
}

// Adds the bits to those in rdx, or with LOAD starts afresh.
static void append_gather(MachineCode *code, uint8_t first_opcode, Int size)
{
    for (Int offset = 0; offset < size; offset += WORD)
        append_on_bits(code, offset ? OR : first_opcode, RDX, size, offset);
}

// Clears the zero flag if any bit is set.
static void append_test(MachineCode *code, Int size)
{
    if (size > WORD) {
        append_gather(code, LOAD, size);
        return;
    }
    append_on_bits(code, size == 1 ? 0x81 : 0x83, COMPARE, size, 0);
    CODE_APPEND(code, 0);
}

static void finish_unless_zero(Snippet *snippet, QuickRoutine *routine, Int size)
{
    CODE_APPEND(&snippet->cold, 0xb9); // mov $size, %ecx
    code_append_32(&snippet->cold, (uint64_t)size);
    branch_if_not_zero(snippet, routine);
}

void quick_claim_registers(IRSB *out, Slots assumed, Slots overwritten)
{
    Slots claimed = assumed | overwritten;
    Snippet claim = {0};

    if (!claimed)
        return;
    if (claimed <= UINT32_MAX) {
        append_on_state(&claim.main, 0xf7, 0, sizeof(uint32_t), MARKED_SLOTS_OFFSET); // test
        code_append_32(&claim.main, claimed);
    } else {
        CODE_APPEND(&claim.main, REX_W, 0xba); // mov $claimed, %rdx
        code_append(&claim.main, &claimed, sizeof claimed);
        append_on_state(&claim.main, TEST, RDX, WORD, MARKED_SLOTS_OFFSET);
    }
    branch_if_not_zero(&claim, quick_settle_claim);
    code_append(&claim.data, &(Claim){assumed, overwritten}, sizeof(Claim));
    snippets_emit(out, &claim, NULL);
}

void quick_note_register(IRSB *out, Int offset, Int size)
{
    Slots slots = quick_slots(offset, size, false);
    bool is_vector = slots >> FIRST_VECTOR_SLOT;
    Snippet note = {0};
    MachineCode mark = {0};

    append_on_state(&mark, 0x81, 1 << 3, sizeof(uint32_t), // or
                    MARKED_SLOTS_OFFSET + (is_vector ? (Int)sizeof(uint32_t) : 0));
    code_append_32(&mark, is_vector ? slots >> FIRST_VECTOR_SLOT : slots);

    CODE_APPEND(&note.main, 0x31, 0xd2); // xor %edx, %edx
    for (Int done = 0; done < size; done += WORD)
        append_on_state(&note.main, OR, RDX, size, register_bits_offset(offset + done));
    CODE_APPEND(&note.main, 0x74, mark.length); // jz
    code_append(&note.main, mark.bytes, mark.length);
    snippets_emit(out, &note, NULL);
}

void quick_assume_defined(IRSB *out, IRExpr *address, Int size)
{
    Snippet test = {.main_takes_operand = true, .cold_leaves = true};

    append_test(&test.main, size);
    branch_if_not_zero(&test, quick_leave_at_load);
    snippets_emit(out, &test, address);
}

void quick_load(IRSB *out, IRExpr *address, Int size, bool is_in_frame)
{
    Snippet load = {.main_takes_operand = true};

    for (Int offset = 0; size > WORD && offset < size; offset += VECTOR) {
        CODE_APPEND(&load.main, FS, 0x0f, 0x10); // movups to xmm0
        append_place(&load.main, 0, offset);
        CODE_APPEND(&load.main, 0x0f, 0x11); // movups from xmm0
        append_parcel_place(&load.main, 0, offset);
    }
    if (size <= WORD) {
        append_gather(&load.main, LOAD, size);
        append_on_parcel(&load.main, STORE, size, 0);
    }
    if (!is_in_frame) {
        append_test(&load.main, size);
        finish_unless_zero(&load, quick_finish_load, size);
    }
    snippets_emit(out, &load, address);
}

void quick_store(IRSB *out, IRExpr *address, Int size, bool is_in_frame)
{
    Snippet store = {.main_takes_operand = true};

    for (Int offset = 0; offset < size; offset += WORD) {
        append_on_parcel(&store.main, is_in_frame || !offset ? LOAD : OR, size, offset);
        if (is_in_frame)
            append_on_bits(&store.main, STORE, RDX, size, offset);
    }
    if (!is_in_frame) {
        append_gather(&store.main, OR, size);
        finish_unless_zero(&store, quick_finish_store, size);
    }
    snippets_emit(out, &store, address);
}

void quick_store_defined(IRSB *out, IRExpr *address, Int size, bool is_in_frame)
{
    static const uint32_t zero = 0;
    Snippet store = {.main_takes_operand = true};

    if (!is_in_frame) {
        append_test(&store.main, size);
        finish_unless_zero(&store, quick_finish_store_defined, size);
    } else if (size <= WORD) {
        append_on_bits(&store.main, STORE_CONSTANT, 0, size, 0);
        code_append(&store.main, &zero, min_u64((uint64_t)size, sizeof zero));
    } else {
        CODE_APPEND(&store.main, 0x0f, 0x57, 0xc0); // xorps %xmm0, %xmm0
        for (Int offset = 0; offset < size; offset += VECTOR)
            append_vector_store(&store.main, offset);
    }
    snippets_emit(out, &store, address);
}

void quick_check_use(IRSB *out, IRExpr *word, Addr ip, unsigned size)
{
    Snippet test = {.main_takes_operand = true};

    CODE_APPEND(&test.main, REX_W, TEST, 0xc0); // test %rax, %rax
    branch_if_not_zero(&test, quick_report_use);
    code_append(&test.data, &(UseSite){ip, (uint8_t)size}, sizeof(UseSite));
    snippets_emit(out, &test, word);
}

bool quick_poison(IRSB *out, IRExpr *start, uint64_t length)
{
    Snippet fill = {.main_takes_operand = true};
    Int steps = (Int)(length / POISON_STEP);

    if (length > LONGEST_QUICK_POISON || (!steps && length != WORD))
        return false;
    if (!steps) {
        append_on_bits(&fill.main, STORE_CONSTANT, 0, WORD, 0);
        code_append_32(&fill.main, UINT32_MAX);
        snippets_emit(out, &fill, start);
        return true;
    }
    CODE_APPEND(&fill.main, 0x66, 0x0f, 0x76, 0xc0); // pcmpeqd %xmm0, %xmm0
    if (length % POISON_STEP)
        append_vector_store(&fill.main, (Int)length - POISON_STEP);
    if (length > LONGEST_INLINE_POISON)
        append_transfer(&fill.main,
                        (uintptr_t)quick_poison_end - (uintptr_t)steps * POISON_STEP_CODE_BYTES,
                        true);
    else
        for (Int step = 0; step < steps; step++)
            append_vector_store(&fill.main, step * POISON_STEP);
    snippets_emit(out, &fill, start);
    return true;
}

// An address that can have no bits gets these instead, so that every test of it fails.
static Addr address_of_stand_in(void)
{
    static uint8_t stand_in[LONGEST_QUICK_POISON];

    bytes_fill(stand_in, ALL_UNDEFINED, sizeof stand_in);
    return (Addr)stand_in - DIRECT_BITS_OFFSET;
}

bool quick_recover(struct vki_ucontext *context, Addr fault)
{
    struct vki_sigcontext *registers = &context->uc_mcontext;
    Addr address = fault - DIRECT_BITS_OFFSET;

    if (!values_are_direct || *(const uint8_t *)registers->rip != FS)
        return false;
    if (address - registers->rax >= LONGEST_QUICK_POISON || !values_map(address))
        registers->rax = address_of_stand_in();
    return true;
}
