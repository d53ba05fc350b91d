#include "memcheck-lite/state/unwind.h"

#include "memcheck-lite/state/bare_frames.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/core_private.h"

enum {
    // The dummy stack. FP points into its lower part and SP just above that.
    DUMMY_FP_WORD = 64,
    DUMMY_SP_WORD = 128,
    DUMMY_WORDS = 16 * 1024,
};

// Keeps a word of the dummy stack from serving as an address.
static const uint64_t DUMMY_TAG = (uint64_t)1 << 62;

Stacks stacks;

// The mapping that the stack pointer was last seen in.
static struct {
    uint64_t start, length;
} stack_mapping;

static const uint64_t *dummy_stack(void)
{
    static uint64_t words[DUMMY_WORDS];

    for (size_t i = words[0] ? DUMMY_WORDS : 0; i < DUMMY_WORDS; i++)
        words[i] = (uintptr_t)&words[i] | DUMMY_TAG;
    return words;
}

// With a link register the frame pointer may lie at the bottom of a frame of any size, so only a
// second step from another place tells which register the rule starts from.
static bool starts_from_fp(UnwindRegisters callee, Addr caller_sp)
{
    if (!HAS_LINK_REGISTER || caller_sp <= callee.sp)
        return caller_sp <= callee.sp;
    const uint64_t *dummy = dummy_stack();
    callee.fp -= WORD_BYTES;
    return VG_(use_CF_info)(&callee, (Addr)dummy, (Addr)&dummy[DUMMY_WORDS - 1]) &&
           callee.sp != caller_sp;
}

static bool is_place_of_return_address(int64_t offset)
{
    return HAS_LINK_REGISTER ? offset < 0 && offset >= INT16_MIN : offset == -WORD_BYTES;
}

// Has the core unwind a stack in which each word names its own place, and reads off what it did.
static UnwindRule learn_rule(uint64_t ip)
{
    const uint64_t *dummy = dummy_stack();
    Addr sp = (Addr)&dummy[DUMMY_SP_WORD], fp = (Addr)&dummy[DUMMY_FP_WORD];
    Addr end = (Addr)&dummy[DUMMY_WORDS];
    UnwindRegisters callee = {.ip = ip, .sp = sp, .fp = fp}, caller = callee;
    bool stops_at_main = !VG_(clo_show_below_main);

    if (stops_at_main &&
        VG_(get_fnname_kind_from_IP)(VG_(current_DiEpoch)(), ip) == Vg_FnNameBelowMain)
        return (UnwindRule){.kind = RULE_OUTERMOST};
    if (VG_(clo_merge_recursive_frames) ||
        !VG_(use_CF_info)(&caller, (Addr)dummy, end - WORD_BYTES))
        return (UnwindRule){.kind = RULE_TOO_HARD};
    if (!caller.ip && caller.sp == sp && !HAS_LINK_REGISTER) // See bare_frames_step.
        return (UnwindRule){.kind = RULE_OUTERMOST};
    if (caller.sp <= fp || caller.sp > end)
        return (UnwindRule){.kind = RULE_TOO_HARD};
    int64_t return_offset = (int64_t)((caller.ip ^ DUMMY_TAG) - caller.sp);
    if (!is_place_of_return_address(return_offset))
        return (UnwindRule){.kind = RULE_TOO_HARD};

    Addr base = starts_from_fp(callee, caller.sp) ? fp : sp;
    UnwindRule rule = {(uint32_t)(caller.sp - base), 0, (int16_t)return_offset,
                       base == sp ? RULE_FROM_SP : RULE_FROM_FP};
    if (caller.fp == fp)
        return rule;
    Addr saved_at = caller.fp ^ DUMMY_TAG;
    if (saved_at < (Addr)dummy || saved_at >= caller.sp)
        return (UnwindRule){.kind = RULE_TOO_HARD};
    rule.saved_fp_offset = (int32_t)(saved_at - caller.sp);
    return rule;
}

void unwind_start(void)
{
    stacks_init(&stacks, (unsigned)VG_(clo_backtrace_size), learn_rule);
}

static Frame *trace_with_core(ThreadId thread, unsigned depth)
{
    Addr ips[MOST_FRAMES];
    UInt count = VG_(get_StackTrace)(thread, ips, depth, NULL, NULL, 0);
    Frame *frame = NULL;

    for (UInt i = 0; i < count && !(frame && frame->rule.kind == RULE_OUTERMOST); i++)
        frame = stacks_frame(&stacks, frame, ips[i]);
    return frame;
}

StackId unwind_thread(ThreadId thread)
{
    return stacks_ending_at(&stacks, trace_with_core(thread, stacks.exact_depth));
}

StackId unwind_allocating_thread(ThreadId thread)
{
    return stacks_ending_at(&stacks, trace_with_core(thread, (unsigned)settings.heap_depth));
}

// No unwind rule covers that address, and the core does not think of the link register.
ExeContext *unwind_after_invalid_call(ThreadId thread)
{
    Addr ips[MOST_FRAMES];
    Registers registers;

    if (!HAS_LINK_REGISTER || stacks.exact_depth == 1)
        return NULL;
    registers_read(thread, &registers);
    ips[0] = VG_(get_IP)(thread);
    Word to_caller = (Word)(registers_return_address(&registers) - ips[0]);
    if (!to_caller) // It was a return.
        return NULL;
    UInt callers =
        VG_(get_StackTrace)(thread, ips + 1, stacks.exact_depth - 1, NULL, NULL, to_caller - 1);
    return VG_(make_ExeContext_from_StackTrace)(ips, 1 + callers);
}

static NEVER_INLINE Frame *go_beyond(Frame *last_known, unsigned depth)
{
    Frame *outermost = trace_with_core(VG_(get_running_tid)(), depth);

    // The first function of a thread says that it has no caller.
    if (outermost == last_known && outermost->rule.kind == RULE_TOO_HARD &&
        VG_(clo_merge_recursive_frames) == 0 && VG_(has_CF_info)(outermost->ip))
        outermost->rule.kind = RULE_OUTERMOST;
    return outermost;
}

static NEVER_INLINE void find_stack_mapping(uint64_t sp)
{
    const NSegment *segment = VG_(am_find_nsegment)(sp);

    stack_mapping.start = segment ? segment->start : sp;
    stack_mapping.length = segment && segment->hasR ? segment->end + 1 - segment->start : 0;
}

StackId unwind_from_entry(const Registers *registers, Frame *innermost, unsigned depth)
{
    uint64_t sp = *registers_at(registers, GUEST_SP_OFFSET);

    if (RARELY(sp - stack_mapping.start >= stack_mapping.length))
        find_stack_mapping(sp);
    Frame *frame = innermost;
    StackRegisters start = {sp, *registers_at(registers, GUEST_FP_OFFSET),
                            stack_mapping.start + stack_mapping.length, depth};
    bool is_whole = HAS_LINK_REGISTER ? stacks_walk_from_link(&stacks, &frame, &start,
                                                              registers_return_address(registers))
                                      : stacks_walk(&stacks, &frame, &start);
    if (RARELY(!is_whole))
        frame = go_beyond(frame, depth);
    return stacks_ending_at(&stacks, frame);
}

ExeContext *unwind_context(StackId id)
{
    Stack *stack = &stacks.stacks.items[id];
    uint64_t ips[MOST_FRAMES];

    if (!id)
        return VG_(null_ExeContext)();
    if (!stack->description) {
        UInt shown = (UInt)min_u64(stacks_addresses(stack->outermost, ips), stacks.exact_depth);
        stack->description = VG_(make_ExeContext_from_StackTrace)(ips, shown);
    }
    return stack->description;
}

DiEpoch unwind_epoch(StackId id)
{
    DiEpoch last = {stacks.stacks.items[id].epoch};

    return is_DiEpoch_INVALID(last) ? VG_(current_DiEpoch)() : last;
}

void unwind_forget_stack_bounds(void)
{
    stack_mapping.length = 0;
}

// The core keeps the names of unloaded code only for the contexts that exist at the time.
void unwind_forget_code(uint64_t start, uint64_t length)
{
    for (StackId id = 1; id < stacks.stacks.count; id++) {
        const Frame *frame = stacks.stacks.items[id].outermost;
        while (frame && frame->ip - start >= length)
            frame = frame->callee;
        if (frame) {
            unwind_context(id);
            stacks.stacks.items[id].epoch = unwind_epoch(id).n;
        }
    }
    stacks_forget_code(&stacks, start, length);
    bare_frames_forget_code(start, length);
}
