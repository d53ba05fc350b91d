#include "memcheck-lite/state/bare_frames.h"

#include "base/host.h"
#include "engine/x86/decode.h"
#include "memcheck-lite/state/amd64/paths.h"
#include "plugin/symbols.h"

static Map rules; // By address.

// The core asks for the last byte of a caller's call, but for the first of any other instruction.
static bool is_end_of_call(Range code, Addr ip)
{
    enum { SHORTEST_CALL = 2, LONGEST_CALL = 7 };
    Decoded call;

    for (size_t length = SHORTEST_CALL; length <= LONGEST_CALL; length++) {
        Addr start = ip + 1 - length;
        if (start < code.start || symbols_function_start(ip) == ip)
            return false;
        decode(&call, (const uint8_t *)start, length, start);
        if (call.length == length && (call.flow == FLOW_INDIRECT_CALL ||
                                      (call.flow == FLOW_CALL && range_holds(code, call.target))))
            return true;
    }
    return false;
}

static bool is_signal_return(Range code, Addr ip)
{
    static const uint8_t sigreturn[] = {0x48, 0xc7, 0xc0, __NR_rt_sigreturn, 0, 0, 0, 0x0f, 0x05};

    return ip + sizeof sigreturn <= code.end &&
           !VG_(memcmp)((const void *)ip, sigreturn, sizeof sigreturn);
}

static bool leave_signal_frame(UnwindRegisters *registers, Addr lowest, Addr highest)
{
    const struct vki_ucontext *context = (const struct vki_ucontext *)registers->sp;
    const struct vki_sigcontext *saved = &context->uc_mcontext;

    if (registers->sp < lowest || (Addr)(saved + 1) > highest)
        return false;
    // One past the interrupted instruction, as the core steps back from a return address.
    *registers = (UnwindRegisters){.ip = saved->rip + 1, .sp = saved->rsp, .fp = saved->rbp};
    return true;
}

static UnwindRule rule_for(Range code, Addr ip)
{
    UnwindRule *rule = map_get(&rules, ip, 0);

    if (!rule) {
        bool is_caller = is_end_of_call(code, ip);
        rule = host_alloc(sizeof *rule);
        *rule = paths_find_rule(code, ip + is_caller, is_caller);
        map_put(&rules, ip, 0, rule);
    }
    return *rule;
}

bool bare_frames_step(UnwindRegisters *registers, Addr lowest, Addr highest)
{
    const NSegment *segment = VG_(am_find_nsegment)(registers->ip);

    if (!segment || segment->kind != SkFileC || !segment->hasX || !segment->hasR)
        return false;
    Range code = {segment->start, segment->end + 1};
    if (is_signal_return(code, registers->ip + 1))
        return leave_signal_frame(registers, lowest, highest);

    UnwindRule rule = rule_for(code, registers->ip);
    if (rule.kind == RULE_OUTERMOST) {
        registers->ip = 0;
        return true;
    }
    Addr sp = (rule.kind == RULE_FROM_SP ? registers->sp : registers->fp) + rule.frame_size;
    Addr return_slot = sp + (Addr)rule.return_offset, fp_slot = sp + (Addr)rule.saved_fp_offset;
    if (min_u64(return_slot, fp_slot) < lowest || return_slot > highest || fp_slot > sp)
        return false;
    *registers = (UnwindRegisters){
        .ip = *(const UnalignedWord *)return_slot,
        .sp = sp,
        .fp = rule.saved_fp_offset ? *(const UnalignedWord *)fp_slot : registers->fp,
    };
    return true;
}

void bare_frames_forget_code(uint64_t start, uint64_t length)
{
    MAP_FOR_EACH (entry, rules)
        if (entry->first - start < length)
            host_free(entry->value);
    map_remove_range(&rules, start, length);
}
