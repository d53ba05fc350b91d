#include "memcheck-lite/uninit/amd64/quick_routines.h"

#include <libvex_trc_values.h>

#include "memcheck-lite/checks/amd64/trampoline.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"
#include "memcheck-lite/uninit/accesses.h"
#include "memcheck-lite/uninit/doubts.h"

#define TEXT_OF(macro) QUOTED(macro)
#define QUOTED(text) #text

// What needs no vector register can be called without saving those.
#define LIGHT static __attribute__((used, target("general-regs-only")))
#define LIGHT_INLINE static inline __attribute__((always_inline, target("general-regs-only")))

// Calls FUNCTION(rax, rcx, guest state), and goes on to OTHERWISE if that returns false.
// clang-format off
#define LIGHT_TRAMPOLINE(name, function, otherwise) \
    ASSEMBLY_ROUTINE(name,                          \
        PUSH_ALLOCATED_REGISTERS                    \
        "push %rax\n"                               \
        "push %rcx\n"                               \
        "mov %rax, %rdi\n"                          \
        "mov %rcx, %rsi\n"                          \
        "mov %rbp, %rdx\n"                          \
        "call " #function "\n"                      \
        "test %al, %al\n"                           \
        "pop %rcx\n"                                \
        "pop %rax\n"                                \
        POP_ALLOCATED_REGISTERS                     \
        "jz " #otherwise "\n"                       \
        "ret\n")

// Has the core drop the translations of the instruction at which the guest stands, and go on there.
#define LEAVE_AFTER(function)                                 \
        "mov %rbp, %rdi\n"                                    \
        "call " #function "\n"                                \
        "mov $" TEXT_OF(VEX_TRC_JMP_INVALICACHE) ", %ebp\n"   \
        "jmp vgPlain_disp_cp_xassisted\n"
// clang-format on

// True if the access is valid for certain, and its bits are in their direct place.
LIGHT_INLINE bool is_plainly_valid(uint64_t address, uint64_t size, const VexGuestArchState *state)
{
    uint64_t red_zone = state->guest_RSP - VG_STACK_REDZONE_SZB;

    if (address >= USER_SPACE_END - DIRECT_BITS_OFFSET - PAGE_BYTES)
        return false;
    if (address - stack_bounds.hull_start < stack_bounds.hull_length &&
        (address < red_zone || address >= stack_bounds.running_top))
        return false;
    uint64_t window = *(const UnalignedWord *)(shadow.direct + address / 8);
    return !(window >> address % 8 & (((uint64_t)1 << size) - 1));
}

LIGHT_INLINE void write_bits(uint64_t address, uint64_t size, const uint8_t *bits)
{
    volatile uint8_t *target = (uint8_t *)(address + DIRECT_BITS_OFFSET);

    if (size % sizeof(uint64_t))
        for (uint64_t at = 0; at < size; at++)
            target[at] = bits[at];
    else
        for (uint64_t at = 0; at < size; at += sizeof(uint64_t))
            *(volatile UnalignedWord *)(target + at) = *(const UnalignedWord *)(bits + at);
}

LIGHT bool try_load(uint64_t address, uint64_t size, const VexGuestArchState *state)
{
    return !settings.tracks_origins && is_plainly_valid(address, size, state);
}

LIGHT bool try_store(uint64_t address, uint64_t size, const VexGuestArchState *state)
{
    if (settings.tracks_origins || !is_plainly_valid(address, size, state))
        return false;
    write_bits(address, size, parcel.bits);
    return true;
}

LIGHT bool try_store_defined(uint64_t address, uint64_t size, const VexGuestArchState *state)
{
    static const uint8_t zeros[WIDEST_VALUE];

    if (!is_plainly_valid(address, size, state))
        return false;
    write_bits(address, size, zeros);
    return true;
}

TRAMPOLINE(load_slowly, accesses_load);
TRAMPOLINE(store_slowly, accesses_store);
TRAMPOLINE(store_defined_slowly, accesses_store_defined);
LIGHT_TRAMPOLINE(quick_finish_load, try_load, load_slowly);
LIGHT_TRAMPOLINE(quick_finish_store, try_store, store_slowly);
LIGHT_TRAMPOLINE(quick_finish_store_defined, try_store_defined, store_defined_slowly);

static __attribute__((used)) void report_use(uint64_t word UNUSED, const UseSite *site)
{
    accesses_report_use(site->ip, site->size);
}

TRAMPOLINE(quick_report_use, report_use);

LIGHT_INLINE Slots *marked_slots(VexGuestArchState *state)
{
    return (Slots *)((char *)state + MARKED_SLOTS_OFFSET);
}

// Unmarks the claimed slots that are defined or dead. Returns false if any other remains.
LIGHT bool try_claim(uint64_t rax UNUSED, const Claim *claim, VexGuestArchState *state)
{
    Slots *marked = marked_slots(state);

    for (Slots left = *marked & (claim->assumed | claim->overwritten); left; left &= left - 1) {
        unsigned slot = (unsigned)__builtin_ctzll(left);
        bool is_vector = slot >= FIRST_VECTOR_SLOT;
        size_t offset = is_vector
                            ? VECTOR_SLOTS_OFFSET + (slot - FIRST_VECTOR_SLOT) * VECTOR_SLOT_BYTES
                            : WORD_SLOTS_OFFSET + slot * WORD;
        uint64_t *bits = (uint64_t *)((char *)(state + 1) + offset);
        if (claim->overwritten >> slot & 1)
            bits[0] = bits[is_vector] = 0;
        if (!(bits[0] | bits[is_vector]))
            *marked &= ~((Slots)1 << slot);
    }
    return !(*marked & claim->assumed);
}

static void ask_for_new_translation(VexGuestArchState *state)
{
    state->guest_CMSTART = state->guest_RIP;
    state->guest_CMLEN = 1;
}

static __attribute__((used)) void doubt_registers(VexGuestArchState *state, const Claim *claim)
{
    doubts_add_registers(state->guest_RIP, *marked_slots(state) & claim->assumed);
    ask_for_new_translation(state);
}

static __attribute__((used)) void doubt_load(VexGuestArchState *state)
{
    doubts_add_load(state->guest_RIP);
    ask_for_new_translation(state);
}

LIGHT_TRAMPOLINE(quick_settle_claim, try_claim, leave_at_claim);
ASSEMBLY_ROUTINE(leave_at_claim, "pop %rax\n mov %rcx, %rsi\n" LEAVE_AFTER(doubt_registers));
ASSEMBLY_ROUTINE(quick_leave_at_load, LEAVE_AFTER(doubt_load));

_Static_assert(LONGEST_QUICK_POISON == 64 * POISON_STEP, "the steps are spelt out below");

// Each step is movups %xmm0, %fs:OFFSET(%rax), with all four bytes of the offset.
ASSEMBLY_ROUTINE(quick_poison_start, ".set poison_offset, 64 * 16\n"
                                     ".rept 64\n"
                                     ".set poison_offset, poison_offset - 16\n"
                                     ".byte 0x64, 0x0f, 0x11, 0x80\n"
                                     ".long poison_offset\n"
                                     ".endr\n"
                                     ".globl quick_poison_end\n"
                                     "quick_poison_end: ret\n");
