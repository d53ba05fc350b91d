#include "callcount/collected.h"

#include "base/profile_syntax.h"
#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/settings.h"
#include "callcount/threads.h"
#include "plugin/guest.h"
#include "plugin/simulation/simulation.h"
#include "plugin/system.h"
#include "plugin/thread_slots.h"

_Static_assert((int)MOST_EVENTS <= TOTAL_COUNT, "the simulation keeps too few totals");

static const struct {
    uint64_t nanoseconds;
    const char *description;
} units[] = {
    [SYSTIME_YES] = {1000000, "sysTime (elapsed ms)"},
    [SYSTIME_MSEC] = {1000000, "sysTime (elapsed ms)"},
    [SYSTIME_USEC] = {1000, "sysTime (elapsed us)"},
    [SYSTIME_NSEC] = {1, "sysTime (elapsed ns)"},
};

typedef struct {
    Addr address; // 0 unless the thread is in a system call that is measured.
    uint64_t time, cpu_time;
} Syscall;

static Syscall *syscalls; // By thread.

void collected_start(void)
{
    if (settings.systime)
        syscalls = thread_table_new(sizeof *syscalls);
}

static void count(Position position, size_t event, uint64_t amount)
{
    if (!region_is_measuring() || !tracker.running)
        return;
    simulation.hierarchy.totals[event] += amount;
    if (position.line || position.address)
        lines_counts(program_line(&program, tracker.running->top->node->function,
                                  position))[event] += amount;
}

void collected_count_bus_event(const Site *site)
{
    count(site->position, EVENT_BUS, 1);
}

// Rounding the readings, not their difference, lets many short calls add up to their true time.
static uint64_t read_clock(int clock)
{
    return system_nanoseconds(clock) / units[settings.systime].nanoseconds;
}

static uint64_t read_cpu_clock(void)
{
    return settings.systime == SYSTIME_NSEC ? read_clock(VKI_CLOCK_THREAD_CPUTIME_ID) : 0;
}

// A call is counted as it starts, since exit and exec do not end.
void collected_before_syscall(UInt number UNUSED, const UWord *arguments UNUSED)
{
    if (!syscalls)
        return;
    ThreadId thread = VG_(get_running_tid)();
    Syscall *call = &syscalls[thread];

    call->address = region_is_measuring() ? VG_(get_IP)(thread) - SYSCALL_INSTRUCTION_SIZE : 0;
    if (!call->address)
        return;
    count(code_map_position(call->address), EVENT_SYSCALLS, 1);
    call->time = read_clock(VKI_CLOCK_MONOTONIC);
    call->cpu_time = read_cpu_clock();
}

void collected_after_syscall(ThreadId thread)
{
    if (!syscalls || !syscalls[thread].address)
        return;
    Syscall *call = &syscalls[thread];
    uint64_t cpu_time = read_cpu_clock() - call->cpu_time;
    uint64_t time = read_clock(VKI_CLOCK_MONOTONIC) - call->time;
    Position position = code_map_position(call->address);

    call->address = 0;
    region_run_thread(thread); // Others may have run meanwhile.
    threads_run(thread);
    count(position, EVENT_SYSCALL_TIME, time);
    count(position, EVENT_SYSCALL_CPU_TIME, cpu_time);
}

void collected_disown_syscall(ThreadId survivor)
{
    if (syscalls)
        syscalls[survivor].address = 0;
}

void collected_add_columns(EventLayout *layout)
{
    if (settings.collects_bus)
        event_layout_add_column(layout, "Ge", EVENT_BUS);
    if (settings.systime) {
        event_layout_add_column(layout, "sysCount", EVENT_SYSCALLS);
        event_layout_add_column(layout, "sysTime", EVENT_SYSCALL_TIME);
    }
    if (settings.systime == SYSTIME_NSEC)
        event_layout_add_column(layout, "sysCpuTime", EVENT_SYSCALL_CPU_TIME);
}

void collected_describe(Writer *writer)
{
    if (settings.systime)
        profile_write_field(writer, "event: sysTime : ", units[settings.systime].description);
    if (settings.systime == SYSTIME_NSEC)
        profile_write_field(writer, "event: sysCpuTime : ", "sysCpuTime (system cpu ns)");
}
