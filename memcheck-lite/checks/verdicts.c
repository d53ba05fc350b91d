#include "memcheck-lite/checks/verdicts.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/state/ignored.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"

enum { MOST_WAITING = 64, SMALLEST_PARTIAL_LOAD = 4, LARGEST_PARTIAL_LOAD = 32 };

typedef struct {
    PlannedAccess access;
    ExeContext *where;
} Waiting;

// Errors of instructions that lie ahead in the running block, in order of address.
static Waiting waiting[MOST_WAITING];
unsigned verdicts_waiting;
static ThreadId waiting_thread;
static Addr last_tested_ip;

bool verdicts_is_partial_load(uint64_t address, uint64_t size)
{
    if (!settings.partial_loads_ok || !is_power_of_two(size) || size < SMALLEST_PARTIAL_LOAD ||
        size > LARGEST_PARTIAL_LOAD || address % size || address >= USER_SPACE_END)
        return false;
    for (uint64_t offset = 0; offset < size; offset++)
        if (memory_allows(address + offset, 1))
            return true;
    return false;
}

static bool is_error(uint64_t address, uint64_t size, AccessKind kind)
{
    if (memory_allows(address, size))
        return false;
    if (kind == ACCESS_READ && verdicts_is_partial_load(address, size))
        return false;
    return !ignored_contains(address) && !stack_excuses(address);
}

static void report_first(unsigned count)
{
    unsigned left = verdicts_waiting - count;

    verdicts_waiting = 0; // Reporting flushes.
    for (const Waiting *next = waiting; next < waiting + count; next++)
        errors_report_at(waiting_thread, next->where,
                         problem_of_access(next->access.address, next->access.size,
                                           next->access.kind == ACCESS_WRITE));
    VG_(memmove)(waiting, waiting + count, left * sizeof *waiting);
    verdicts_waiting = left;
}

void verdicts_report_waiting(void)
{
    report_first(verdicts_waiting);
}

// How many of the waiting errors have happened, now that the instruction at IP runs.
static unsigned count_reached(Addr ip)
{
    unsigned count = 0;

    if (ip < last_tested_ip) // Another block, or another round of this one.
        return verdicts_waiting;
    while (count < verdicts_waiting && waiting[count].access.ip <= ip)
        count++;
    return count;
}

static void wait_for_turn(ThreadId thread, PlannedAccess access)
{
    if (verdicts_waiting == MOST_WAITING)
        report_first(1);
    unsigned position = verdicts_waiting++;
    for (; position && waiting[position - 1].access.ip > access.ip; position--)
        waiting[position] = waiting[position - 1];
    Word distance = (Word)(access.ip - VG_(get_IP)(thread));
    waiting[position] = (Waiting){access, VG_(record_ExeContext)(thread, distance)};
    waiting_thread = thread;
}

void verdicts_judge_group(const PlannedAccess *accesses, unsigned count)
{
    Addr ip = accesses[0].ip;

    if (verdicts_waiting)
        report_first(ip == last_tested_ip ? verdicts_waiting : count_reached(ip));
    last_tested_ip = ip;
    for (const PlannedAccess *access = accesses; access < accesses + count; access++)
        if (is_error(access->address, access->size, access->kind))
            wait_for_turn(VG_(get_running_tid)(), *access);
    if (verdicts_waiting)
        report_first(count_reached(ip));
}

void verdicts_judge(uint64_t address, uint64_t size, AccessKind kind)
{
    if (is_error(address, size, kind)) {
        Addr ip = VG_(get_IP)(VG_(get_running_tid)());
        verdicts_judge_group(&(PlannedAccess){ip, address, size, kind}, 1);
    }
}

void verdicts_cut_short(Addr ip)
{
    verdicts_waiting = count_reached(ip);
    verdicts_flush();
}

// Unmapped memory is left to the fault that follows.
void verdicts_judge_range(uint64_t start, uint64_t length, unsigned unit, AccessKind kind)
{
    uint64_t mapped = memory_mapped_length(start, length);

    for (uint64_t offset = 0; offset < mapped; offset += unit) {
        offset += memory_allowed_length(start + offset, mapped - offset) / unit * unit;
        if (offset < mapped && !ignored_contains(start + offset)) {
            Problem problem = problem_of_access(start + offset, unit, kind == ACCESS_WRITE);
            problem.is_in_routine = true;
            errors_report_here(problem);
            return;
        }
    }
}
