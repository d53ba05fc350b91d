#include "memcheck-lite/state/fences.h"

#include "memcheck-lite/state/guards.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"
#include "plugin/thread_slots.h"

static const uint64_t NO_FENCE = UINT64_MAX;

static bool has_fences;

// For each thread, the lowest address on its stack that may be fenced. NULL until there is one.
static uint64_t *lowest_fences;
uint64_t fences_lowest_on_stack = UINT64_MAX;

static void watch_stack(ThreadId thread, uint64_t start)
{
    if (!lowest_fences) {
        lowest_fences = host_alloc(thread_slots_most() * sizeof *lowest_fences);
        for (ThreadId each = 0; each < thread_slots_most(); each++)
            lowest_fences[each] = NO_FENCE;
        memory_discard_translations();
    }
    lowest_fences[thread] = min_u64(lowest_fences[thread], start);
}

// False while THREAD runs on another stack, a coroutine's for one.
static bool is_on_own_stack(ThreadId thread, uint64_t sp)
{
    return VG_(thread_get_stack_max)(thread) - sp < VG_(thread_get_stack_size)(thread);
}

// Programs reserve vast ranges without access, and fence them off before they use any part.
static void forbid_where_accessible(uint64_t start, uint64_t end)
{
    while (start < end) {
        const NSegment *segment = VG_(am_find_nsegment)(start);
        uint64_t next = min_u64(segment->end + 1, end);
        if (segment->hasR || segment->hasW || heap_owns(&heap, start)) {
            shadow_forbid(&shadow, start, next - start);
            values_poison(start, next - start, NO_ORIGIN);
        }
        start = next;
    }
}

static bool is_in_frames(ThreadId thread, uint64_t sp, uint64_t top, uint64_t start)
{
    return start <= top && is_on_own_stack(thread, start) &&
           (!is_on_own_stack(thread, sp) || start + VG_STACK_REDZONE_SZB >= sp);
}

// Without checks, a fence serves only to hide stale pointers from the leak search. Nothing would
// then end one on a stack, and it would hide live ones.
void fences_forbid(uint64_t start, uint64_t length)
{
    ThreadId thread;
    Addr sp, top;

    length = memory_mapped_length(start, length);
    if (!length)
        return;
    VG_(thread_stack_reset_iter)(&thread);
    while (VG_(thread_stack_next)(&thread, &sp, &top)) {
        if (!is_in_frames(thread, sp, top, start))
            continue;
        if (!settings.checks_accesses)
            return;
        watch_stack(thread, start);
    }
    guards_drop(start, length);
    forbid_where_accessible(start, start + length);
    stack_note_fence(start, length);
    if (!has_fences && settings.checks_accesses)
        memory_discard_translations();
    has_fences = true;
}

// Returns the length that is mapped.
static uint64_t allow(uint64_t start, uint64_t length)
{
    length = memory_mapped_length(start, length);
    guards_drop(start, length);
    shadow_allow(&shadow, start, length);
    return length;
}

void fences_allow_defined(uint64_t start, uint64_t length)
{
    values_reset(start, allow(start, length));
}

void fences_allow_undefined(uint64_t start, uint64_t length, Origin origin)
{
    if (settings.checks_definedness)
        values_poison(start, allow(start, length), origin);
    else
        fences_allow_defined(start, length);
}

static void define_if_allowed(uint64_t start, uint64_t length)
{
    guards_drop(start, length);
    values_fill(start, length, 0, NO_ORIGIN);
}

void fences_mark(ThreadId thread, Marking mark, uint64_t start, uint64_t length)
{
    if (mark == MARK_NO_ACCESS)
        fences_forbid(start, length);
    else if (mark == MARK_UNDEFINED)
        fences_allow_undefined(start, length, origin_here(ORIGIN_REQUEST, thread));
    else if (mark == MARK_DEFINED)
        fences_allow_defined(start, length);
    else
        define_if_allowed(start, memory_mapped_length(start, length));
}

bool fences_exist(void)
{
    return has_fences;
}

bool fences_exist_on_stacks(void)
{
    return lowest_fences;
}

void fences_forget(uint64_t start, uint64_t length)
{
    if (!has_fences || heap_owns(&heap, start))
        return;
    guards_drop(start, length);
    values_define_forbidden(start, length);
    shadow_allow(&shadow, start, length);
}

static void drop_fences_below(ThreadId thread, uint64_t sp)
{
    uint64_t left = VG_(thread_get_stack_max)(thread) + 1 - sp;
    uint64_t unfenced = shadow_allowed_length(&shadow, sp, memory_mapped_length(sp, left));

    shadow_allow(&shadow, lowest_fences[thread], sp - lowest_fences[thread]);
    if (!settings.checks_definedness)
        values_reset(lowest_fences[thread], sp - lowest_fences[thread]);
    lowest_fences[thread] = unfenced < left ? sp + unfenced : NO_FENCE;
}

void fences_stack_has_risen(uint64_t sp)
{
    ThreadId thread = VG_(get_running_tid)();

    if (is_on_own_stack(thread, sp)) {
        drop_fences_below(thread, sp);
        fences_enter_thread(thread);
    }
}

void fences_enter_thread(ThreadId thread)
{
    if (lowest_fences)
        fences_lowest_on_stack = lowest_fences[thread];
}

void fences_end_thread(ThreadId thread)
{
    if (lowest_fences && lowest_fences[thread] != NO_FENCE)
        drop_fences_below(thread, VG_(thread_get_stack_max)(thread) + 1);
}
