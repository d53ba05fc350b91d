#include "plugin/native/registers.h"

#include "engine/run.h"
#include "plugin/scratch.h"

enum { LOW_VECTORS = 16, YMM_SIZE = 32, ZMM_SIZE = 64 };
enum { X87_SIZE = 160, MXCSR_OFFSET = 24, DEFAULT_MXCSR = 0x1f80, DEFAULT_X87_CONTROL = 0x37f };
enum { FLAG_DIRECTION = 1 << 10, FLAG_ID = 1 << 21 };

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

void registers_store(void)
{
    Shadows *shadows = shadows_of(running);

    registers_publish();
    running->guest_CC_OP = FLAGS_AS_THEY_ARE;
    running->guest_CC_DEP1 = engine_cpu.flags & ALL_FLAGS;
    running->guest_CC_DEP2 = running->guest_CC_NDEP = 0;
    running->guest_DFLAG = engine_cpu.flags & FLAG_DIRECTION ? (ULong)-1 : 1;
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

void registers_reset_for_handler(ThreadId thread)
{
    const ULong upwards = 1;
    const UChar has_x87 = false;

    VG_(set_shadow_regs_area)(thread, REAL_STATE, offsetof(VexGuestArchState, guest_DFLAG),
                              sizeof upwards, (const UChar *)&upwards);
    VG_(set_shadow_regs_area)(thread, FIRST_SHADOW, offsetof(Shadows, has_x87), 1, &has_x87);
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
    VexGuestArchState states[SECOND_SHADOW + 1];
    Addr lowest, highest;
    ThreadId thread;

    VG_(thread_stack_reset_iter)(&thread);
    while (VG_(thread_stack_next)(&thread, &lowest, &highest)) {
        for (Int i = REAL_STATE; i <= FIRST_SHADOW; i++)
            VG_(get_shadow_regs_area)(thread, (UChar *)&states[i], i, 0, sizeof *states);
        registers_hand_over(states);
        for (Int i = REAL_STATE; i <= FIRST_SHADOW; i++)
            VG_(set_shadow_regs_area)(thread, i, 0, sizeof *states, (const UChar *)&states[i]);
    }
}
