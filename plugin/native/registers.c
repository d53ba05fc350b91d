#include "plugin/native/registers.h"

#include "engine/layout.h"
#include "engine/run.h"
#include "plugin/scratch.h"

enum { LOW_VECTORS = 16, XMM_SIZE = 16, YMM_SIZE = 32, ZMM_SIZE = 64 };
enum { X87_SIZE = 160, MXCSR_OFFSET = CPU_MXCSR - CPU_X87, DEFAULT_X87_CONTROL = 0x37f };

// As the value of guest_CC_OP: the flags are in guest_CC_DEP1.
enum { FLAGS_AS_THEY_ARE = 0 };

typedef struct {
    uint64_t scratch[SCRATCH_WORD_COUNT];
    uint8_t has_x87;
    uint8_t x87[X87_SIZE];
    uint8_t upper_halves[LOW_VECTORS][ZMM_SIZE - YMM_SIZE], high_vectors[LOW_VECTORS][ZMM_SIZE];
    uint8_t masks[sizeof engine_cpu.masks];
} Shadows;

_Static_assert(sizeof(Shadows) <= 2 * sizeof(VexGuestArchState), "the shadows are too small");

static VexGuestArchState *running;

// The core's own memcpy is a loop of words.
#define COPY(to, from, size) __builtin_memcpy(to, from, size)

static Shadows *shadows_of(VexGuestArchState *state)
{
    return (Shadows *)(state + 1);
}

static uint8_t *ymm_of(VexGuestArchState *state, size_t number)
{
    return (uint8_t *)state + offsetof(VexGuestArchState, guest_YMM0) + number * YMM_SIZE;
}

static uint8_t *general_registers_of(VexGuestArchState *state)
{
    return (uint8_t *)state + offsetof(VexGuestArchState, guest_RAX);
}

static void set_default_x87(uint8_t *x87)
{
    VG_(memset)(x87, 0, X87_SIZE);
    COPY(x87, &(uint16_t){DEFAULT_X87_CONTROL}, sizeof(uint16_t));
    COPY(x87 + MXCSR_OFFSET, &(uint32_t){DEFAULT_MXCSR}, sizeof(uint32_t));
}

void registers_load(VexGuestArchState *state)
{
    Shadows *shadows = shadows_of(state);

    running = state;
    COPY(engine_cpu.registers, general_registers_of(state), sizeof engine_cpu.registers);
    engine_cpu.ip = state->guest_RIP;
    engine_cpu.flags = LibVEX_GuestAMD64_get_rflags(state) & (ALL_FLAGS | FLAG_DIRECTION | FLAG_ID);
    engine_cpu.alignment_check = state->guest_ACFLAG * FLAG_ALIGNMENT_CHECK;
    engine_cpu.fs_base = state->guest_FS_CONST;
    engine_cpu.gs_base = state->guest_GS_CONST;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(engine_cpu.vectors[i], ymm_of(state, i), YMM_SIZE);
    if (!shadows->has_x87)
        set_default_x87(shadows->x87);
    COPY(engine_cpu.x87, shadows->x87, X87_SIZE);
    if (!engine_uses_avx512())
        return;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(engine_cpu.vectors[i] + YMM_SIZE, shadows->upper_halves[i], ZMM_SIZE - YMM_SIZE);
    COPY(engine_cpu.vectors[LOW_VECTORS], shadows->high_vectors, sizeof shadows->high_vectors);
    COPY(engine_cpu.masks, shadows->masks, sizeof shadows->masks);
}

void registers_publish(void)
{
    COPY(general_registers_of(running), engine_cpu.registers, sizeof engine_cpu.registers);
    running->guest_RIP = engine_cpu.ip;
}

static void set_flags(VexGuestArchState *state, uint64_t flags)
{
    state->guest_CC_OP = FLAGS_AS_THEY_ARE;
    state->guest_CC_DEP1 = flags & ALL_FLAGS;
    state->guest_CC_DEP2 = state->guest_CC_NDEP = 0;
    state->guest_DFLAG = flags & FLAG_DIRECTION ? (ULong)-1 : 1;
}

void registers_store(void)
{
    Shadows *shadows = shadows_of(running);

    registers_publish();
    set_flags(running, engine_cpu.flags);
    running->guest_ACFLAG = engine_cpu.alignment_check != 0;
    running->guest_IDFLAG = (engine_cpu.flags & FLAG_ID) != 0;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(ymm_of(running, i), engine_cpu.vectors[i], YMM_SIZE);
    COPY(shadows->x87, engine_cpu.x87, X87_SIZE);
    shadows->has_x87 = true;
    if (!engine_uses_avx512())
        return;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(shadows->upper_halves[i], engine_cpu.vectors[i] + YMM_SIZE, ZMM_SIZE - YMM_SIZE);
    COPY(shadows->high_vectors, engine_cpu.vectors[LOW_VECTORS], sizeof shadows->high_vectors);
    COPY(shadows->masks, engine_cpu.masks, sizeof shadows->masks);
}

enum { REAL_STATE, FIRST_SHADOW, SECOND_SHADOW };

// A copy of a thread's guest state, and of the part of its shadows that holds the x87 state.
typedef VexGuestArchState StateCopy[SECOND_SHADOW + 1];

static void read_state(ThreadId thread, StateCopy state)
{
    for (Int i = REAL_STATE; i <= FIRST_SHADOW; i++)
        VG_(get_shadow_regs_area)(thread, (UChar *)&state[i], i, 0, sizeof *state);
}

static void write_state(ThreadId thread, const StateCopy state)
{
    for (Int i = REAL_STATE; i <= FIRST_SHADOW; i++)
        VG_(set_shadow_regs_area)(thread, i, 0, sizeof *state, (const UChar *)&state[i]);
}

// From the stack pointer at the start of a handler. The core's frames are all alike.
static Addr context_offset;

static bool is_accessible(const void *start, size_t size)
{
    return VG_(am_is_valid_for_client)((Addr)start, size, VKI_PROT_READ | VKI_PROT_WRITE);
}

static const struct vki_sigcontext *context_in(Addr frame)
{
    const struct vki_ucontext *context = (const void *)(frame + context_offset);

    return is_accessible(context, sizeof *context) &&
                   is_accessible(context->uc_mcontext.fpstate, sizeof engine_cpu.x87)
               ? &context->uc_mcontext
               : NULL;
}

static void write_fxsave_image(uint8_t *image, VexGuestArchState *state)
{
    Shadows *shadows = shadows_of(state);

    VG_(memset)(image, 0, sizeof engine_cpu.x87);
    if (shadows->has_x87)
        COPY(image, shadows->x87, X87_SIZE);
    else
        set_default_x87(image);
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(image + X87_SIZE + i * XMM_SIZE, ymm_of(state, i), XMM_SIZE);
}

// The reserved half of MXCSR is dropped, since the engine would fault on loading it.
static void read_fxsave_image(const uint8_t *image, VexGuestArchState *state)
{
    Shadows *shadows = shadows_of(state);

    COPY(shadows->x87, image, X87_SIZE);
    COPY(shadows->x87 + MXCSR_OFFSET + sizeof(uint16_t), &(uint16_t){0}, sizeof(uint16_t));
    shadows->has_x87 = true;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(ymm_of(state, i), image + X87_SIZE + i * XMM_SIZE, XMM_SIZE);
}

void registers_enter_handler(ThreadId thread)
{
    StateCopy state;

    read_state(thread, state);
    context_offset = state->guest_RDX - state->guest_RSP;
    const struct vki_sigcontext *context = context_in(state->guest_RSP);
    if (context)
        write_fxsave_image((uint8_t *)context->fpstate, state);
    state->guest_DFLAG = 1;
    shadows_of(state)->has_x87 = false;
    write_state(thread, state);
}

void registers_leave_handler(ThreadId thread, Addr frame)
{
    const struct vki_sigcontext *context = context_in(frame);
    StateCopy state;

    if (!context)
        return;
    read_state(thread, state);
    set_flags(state, context->eflags);
    read_fxsave_image((const uint8_t *)context->fpstate, state);
    write_state(thread, state);
}

void registers_hand_over(VexGuestArchState *state)
{
    Shadows *shadows = shadows_of(state);
    uint8_t image[sizeof engine_cpu.x87] __attribute__((aligned(16)));

    if (!shadows->has_x87)
        return;
    LibVEX_GuestAMD64_fxsave(state, (HWord)image); // For the vectors, which are up to date.
    COPY(image, shadows->x87, X87_SIZE);
    LibVEX_GuestAMD64_fxrstor((HWord)image, state);
    shadows->has_x87 = false;
}

// At once, so that gdb shows the right values.
void registers_hand_over_all(void)
{
    StateCopy state;
    Addr lowest, highest;
    ThreadId thread;

    VG_(thread_stack_reset_iter)(&thread);
    while (VG_(thread_stack_next)(&thread, &lowest, &highest)) {
        read_state(thread, state);
        registers_hand_over(state);
        write_state(thread, state);
    }
}
