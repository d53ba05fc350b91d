#include "memcheck-lite/checks/verdicts.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/state/guards.h"
#include "memcheck-lite/state/ignored.h"
#include "memcheck-lite/state/io_rings.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"

enum { SMALLEST_PARTIAL_LOAD = 4, LARGEST_PARTIAL_LOAD = 32 };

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

// Such an access is left to the fault that follows. One above the user's space has no address
// there.
static bool is_about_to_fault(uint64_t address)
{
    return address < USER_SPACE_END && !memory_mapped_length(address, 1) &&
           !memory_is_foreign(address) && stack_live_length(address, 1);
}

static bool is_error(uint64_t address, uint64_t size, AccessKind kind)
{
    values_map(address);
    if (memory_allows(address, size) || is_about_to_fault(address))
        return false;
    if (kind == ACCESS_READ && verdicts_is_partial_load(address, size))
        return false;
    return !ignored_contains(address) && !stack_excuses(address);
}

static void report_suspect(const Suspect *suspect)
{
    Problem problem = problem_of_access(suspect->address, suspect->size, suspect->is_write);

    problem.is_in_routine = suspect->is_in_routine;
    errors_report_at(VG_(get_running_tid)(), suspect->where, problem);
}

// UNIT is zero for an instruction.
static void lift_guards(uint64_t start, uint64_t length, unsigned unit, AccessKind kind)
{
    Suspect *suspect = guards_lift(start, length);

    if (suspect && !ignored_contains(start))
        *suspect = (Suspect){report_suspect,
                             VG_(record_ExeContext)(VG_(get_running_tid)(), 0),
                             start,
                             unit ? unit : length,
                             kind == ACCESS_WRITE,
                             unit != 0};
}

void verdicts_judge(uint64_t address, uint64_t size, AccessKind kind)
{
    if (io_rings_notice_access(address))
        return;
    lift_guards(address, size, 0, kind);
    if (is_error(address, size, kind))
        errors_report_here(problem_of_access(address, size, kind == ACCESS_WRITE));
}

static void report_in_routine(uint64_t address, unsigned unit, AccessKind kind)
{
    Problem problem = problem_of_access(address, unit, kind == ACCESS_WRITE);

    problem.is_in_routine = true;
    errors_report_here(problem);
}

// Unmapped memory is left to the fault that follows.
void verdicts_judge_range(uint64_t start, uint64_t length, unsigned unit, AccessKind kind)
{
    uint64_t mapped = memory_mapped_length(start, length);

    if (io_rings_notice_access(start))
        return;
    // With its chunk of the plane in memory, the next short range there takes the quick way.
    if (mapped && length <= PAGE_BYTES)
        values_map(start);
    lift_guards(start, mapped, unit, kind);
    for (uint64_t offset = 0; offset < mapped; offset += unit) {
        offset += memory_allowed_length(start + offset, mapped - offset) / unit * unit;
        if (offset < mapped && !ignored_contains(start + offset)) {
            report_in_routine(start + offset, unit, kind);
            return;
        }
    }
    if (mapped < length && memory_is_foreign(start + mapped) && !ignored_contains(start + mapped))
        report_in_routine(start + mapped, unit, kind);
}
