#include "plugin/native/registers.h"

#include "base/host.h"
#include "base/map.h"
#include "engine/layout.h"
#include "engine/run.h"
#include "plugin/native/host.h"
#include "plugin/thread_slots.h"

enum { LOW_VECTORS = 16, XMM_SIZE = 16, YMM_SIZE = 32, ZMM_SIZE = 64 };
enum { X87_SIZE = 160, MXCSR_OFFSET = CPU_MXCSR - CPU_X87, DEFAULT_X87_CONTROL = 0x37f };

// As the value of guest_CC_OP: the flags are in guest_CC_DEP1.
enum { FLAGS_AS_THEY_ARE = 0 };

typedef struct {
    bool has_x87;
    uint8_t x87[X87_SIZE];
    uint8_t upper_halves[LOW_VECTORS][ZMM_SIZE - YMM_SIZE], high_vectors[LOW_VECTORS][ZMM_SIZE];
    uint8_t masks[sizeof engine_cpu.masks];
    uint8_t wide_state[]; // The tool's.
} Extras;

static Extras **thread_extras;
static Map frame_extras; // By the address of a signal's frame. A longjmp leaves one behind.

static VexGuestArchState *running;
static Extras *running_extras;

// The core's own memcpy is a loop of words.
#define COPY(to, from, size) __builtin_memcpy(to, from, size)

static size_t extras_size(void)
{
    return sizeof(Extras) + native_hooks->wide_state_size;
}

static Extras *extras_of(ThreadId thread)
{
    if (RARELY(!thread_extras[thread]))
        thread_extras[thread] = host_alloc(extras_size());
    return thread_extras[thread];
}

void registers_start(void)
{
    thread_extras = thread_table_new(sizeof(Extras *));
}

void registers_create_thread(ThreadId parent, ThreadId child)
{
    VG_(memcpy)(extras_of(child), extras_of(parent), extras_size());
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

static void load_avx512(const Extras *extras)
{
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(engine_cpu.vectors[i] + YMM_SIZE, extras->upper_halves[i], ZMM_SIZE - YMM_SIZE);
    COPY(engine_cpu.vectors[LOW_VECTORS], extras->high_vectors, sizeof extras->high_vectors);
    COPY(engine_cpu.masks, extras->masks, sizeof extras->masks);
    VG_(memcpy)(native_hooks->wide_state, extras->wide_state, native_hooks->wide_state_size);
}

static void store_avx512(Extras *extras)
{
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(extras->upper_halves[i], engine_cpu.vectors[i] + YMM_SIZE, ZMM_SIZE - YMM_SIZE);
    COPY(extras->high_vectors, engine_cpu.vectors[LOW_VECTORS], sizeof extras->high_vectors);
    COPY(extras->masks, engine_cpu.masks, sizeof extras->masks);
    VG_(memcpy)(extras->wide_state, native_hooks->wide_state, native_hooks->wide_state_size);
}

void registers_load(VexGuestArchState *state)
{
    Extras *extras = extras_of(VG_(get_running_tid)());

    running = state;
    running_extras = extras;
    COPY(engine_cpu.registers, general_registers_of(state), sizeof engine_cpu.registers);
    engine_cpu.ip = state->guest_RIP;
    engine_cpu.flags = LibVEX_GuestAMD64_get_rflags(state) & (ALL_FLAGS | FLAG_DIRECTION | FLAG_ID);
    engine_cpu.alignment_check = state->guest_ACFLAG * FLAG_ALIGNMENT_CHECK;
    engine_cpu.fs_base = state->guest_FS_CONST;
    engine_cpu.gs_base = state->guest_GS_CONST;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(engine_cpu.vectors[i], ymm_of(state, i), YMM_SIZE);
    if (!extras->has_x87)
        set_default_x87(extras->x87);
    COPY(engine_cpu.x87, extras->x87, X87_SIZE);
    if (engine_uses_avx512())
        load_avx512(extras);
    if (native_hooks->on_load)
        native_hooks->on_load(state);
}

// Word by word, as they were just stored: a wider load would have to wait.
VexGuestArchState *registers_publish(void)
{
    volatile uint64_t *published = (uint64_t *)general_registers_of(running);

#pragma GCC unroll 16
    for (size_t i = 0; i < REGISTER_COUNT; i++)
        published[i] = engine_cpu.registers[i];
    running->guest_RIP = engine_cpu.ip;
    return running;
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
    Extras *extras = running_extras;

    registers_publish();
    set_flags(running, engine_cpu.flags);
    running->guest_ACFLAG = engine_cpu.alignment_check != 0;
    running->guest_IDFLAG = (engine_cpu.flags & FLAG_ID) != 0;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(ymm_of(running, i), engine_cpu.vectors[i], YMM_SIZE);
    COPY(extras->x87, engine_cpu.x87, X87_SIZE);
    extras->has_x87 = true;
    if (engine_uses_avx512())
        store_avx512(extras);
    if (native_hooks->on_store)
        native_hooks->on_store(running);
}

static void read_state(ThreadId thread, VexGuestArchState *state)
{
    VG_(get_shadow_regs_area)(thread, (UChar *)state, 0, 0, sizeof *state);
}

static void write_state(ThreadId thread, const VexGuestArchState *state)
{
    VG_(set_shadow_regs_area)(thread, 0, 0, sizeof *state, (const UChar *)state);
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

static void write_fxsave_image(uint8_t *image, VexGuestArchState *state, Extras *extras)
{
    VG_(memset)(image, 0, sizeof engine_cpu.x87);
    if (extras->has_x87)
        COPY(image, extras->x87, X87_SIZE);
    else
        set_default_x87(image);
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(image + X87_SIZE + i * XMM_SIZE, ymm_of(state, i), XMM_SIZE);
}

// The reserved half of MXCSR is dropped, since the engine would fault on loading it.
static void read_fxsave_image(const uint8_t *image, VexGuestArchState *state, Extras *extras)
{
    COPY(extras->x87, image, X87_SIZE);
    COPY(extras->x87 + MXCSR_OFFSET + sizeof(uint16_t), &(uint16_t){0}, sizeof(uint16_t));
    extras->has_x87 = true;
    for (size_t i = 0; i < LOW_VECTORS; i++)
        COPY(ymm_of(state, i), image + X87_SIZE + i * XMM_SIZE, XMM_SIZE);
}

void registers_enter_handler(ThreadId thread)
{
    Extras *extras = extras_of(thread);
    VexGuestArchState state;

    read_state(thread, &state);
    Extras *kept = map_get(&frame_extras, state.guest_RSP, 0);
    kept = VG_(memcpy)(kept ? kept : host_alloc(extras_size()), extras, extras_size());
    map_put(&frame_extras, state.guest_RSP, 0, kept);

    context_offset = state.guest_RDX - state.guest_RSP;
    const struct vki_sigcontext *context = context_in(state.guest_RSP);
    if (context)
        write_fxsave_image((uint8_t *)context->fpstate, &state, extras);
    state.guest_DFLAG = 1;
    extras->has_x87 = false;
    write_state(thread, &state);
}

// Flags that the handler has left alone keep their recipe, which the shadows may be about.
static void take_from_context(ThreadId thread, const struct vki_sigcontext *context)
{
    VexGuestArchState state;

    read_state(thread, &state);
    if ((LibVEX_GuestAMD64_get_rflags(&state) ^ context->eflags) & (ALL_FLAGS | FLAG_DIRECTION))
        set_flags(&state, context->eflags);
    read_fxsave_image((const uint8_t *)context->fpstate, &state, extras_of(thread));
    write_state(thread, &state);
}

void registers_leave_handler(ThreadId thread, Addr frame)
{
    Extras *kept = map_remove(&frame_extras, frame, 0);
    const struct vki_sigcontext *context = native_is_running() ? context_in(frame) : NULL;

    if (kept)
        VG_(memcpy)(extras_of(thread), kept, extras_size());
    host_free(kept);
    if (context)
        take_from_context(thread, context);
}

static void show_x87_to_vex(VexGuestArchState *state, const Extras *extras)
{
    uint8_t image[sizeof engine_cpu.x87] __attribute__((aligned(16)));

    LibVEX_GuestAMD64_fxsave(state, (HWord)image); // For the vectors, which are up to date.
    COPY(image, extras->x87, X87_SIZE);
    LibVEX_GuestAMD64_fxrstor((HWord)image, state);
}

// VEX's fxrstor takes the 64 bits of an MMX register for the fraction of a NaN, and loses them.
// MMX code leaves every register in use, with the first on top. x87 code can too, but no rule looks
// at the value of a float.
static void show_mmx_to_vex(VexGuestArchState *state, const Extras *extras)
{
    enum { TAGS_OFFSET = 4, REGISTERS_OFFSET = 32 };

    if (extras->x87[TAGS_OFFSET] != UINT8_MAX || state->guest_FTOP)
        return;
    for (size_t i = 0; i < COUNT_OF(state->guest_FPREG); i++)
        COPY(&state->guest_FPREG[i], extras->x87 + REGISTERS_OFFSET + i * XMM_SIZE, sizeof(ULong));
}

void registers_begin_rehearsal(VexGuestArchState *state, VexGuestArchState *before)
{
    const Extras *extras = extras_of(VG_(get_running_tid)());

    *before = *state;
    show_x87_to_vex(state, extras);
    show_mmx_to_vex(state, extras);
}

void registers_end_rehearsal(VexGuestArchState *state, VexGuestArchState *before)
{
    before->guest_CC_OP = state->guest_CC_OP;
    before->guest_CC_DEP1 = state->guest_CC_DEP1;
    before->guest_CC_DEP2 = state->guest_CC_DEP2;
    before->guest_CC_NDEP = state->guest_CC_NDEP;
    COPY(before->guest_FPTAG, state->guest_FPTAG, sizeof state->guest_FPTAG);
    *state = *before;
}

void registers_hand_over(ThreadId thread, VexGuestArchState *state)
{
    Extras *extras = thread_extras ? thread_extras[thread] : NULL;

    if (extras && extras->has_x87) {
        show_x87_to_vex(state, extras);
        extras->has_x87 = false;
    }
}

// At once, so that gdb shows the right values.
void registers_hand_over_all(void)
{
    VexGuestArchState state;
    Addr lowest, highest;
    ThreadId thread;

    VG_(thread_stack_reset_iter)(&thread);
    while (VG_(thread_stack_next)(&thread, &lowest, &highest)) {
        read_state(thread, &state);
        registers_hand_over(thread, &state);
        write_state(thread, &state);
    }
}
