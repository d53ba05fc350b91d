// The frame of a plugin that counts by stretch and writes a profile. It sees to it that every
// instruction of a run is in exactly one file.
#pragma once

#include "plugin/output.h"
#include "plugin/region.h"
#include "plugin/stretches.h"

typedef struct {
    void (*start)(void);
    IRSB *(*instrument)(const VgCallbackClosure *origin, IRSB *block);
    StretchAccounting accounting;

    // Any may be NULL. See plugin/lifecycle.h.
    void (*on_thread_create)(ThreadId parent, ThreadId child);
    void (*before_syscall)(UInt number, const UWord *arguments);
    void (*after_syscall)(ThreadId thread);

    // In the child of a fork, with every stretch settled.
    void (*zero_counts)(ThreadId survivor);

    // The first runs each time that THREAD enters generated code. The second may be NULL.
    void (*before_run)(ThreadId thread);
    void (*before_signal)(ThreadId thread);

    // See plugin/region.h.
    RegionSwitch *before_region_switch;

    // See plugin/dumps.h. Zeroes the counts, with every stretch settled and all threads running.
    void (*start_part)(void);

    // With every stretch settled. The run may go on afterwards, and they may be called again.
    OutputPart *write_header, *write_body;
    void (*print_summary)(void);

    // See plugin/monitor.h.
    OutputPart *write_status;
} Profiler;

// Call after identity_declare. PROFILER must outlive the run.
void profiler_init(const Profiler *profiler);

// The "cmd:" line, after a "desc: Trigger:" line if the profile is a part or a checkpoint.
void profiler_write_command(Writer *writer);
