#include "cli/counters/events.h"

#include <errno.h>
#include <linux/perf_event.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/findings/words.h"
#include "cli/processor.h"

enum {
    PMU_SHIFT = 32,         // Where a generic event's config names its PMU.
    PARANOIA_FOR_USERS = 2, // The highest level at which users can count their own programs.
};

typedef struct {
    uint64_t value, time_enabled, time_running;
} KernelCount;

static bool read_setting(const char *path, long *value)
{
    size_t size;
    char *text = files_read(path, &size), *end = text;

    if (text)
        *value = strtol(text, &end, 10);
    bool is_read = end != text;
    host_free(text);
    return is_read;
}

bool events_paranoia(long *level)
{
    return read_setting("/proc/sys/kernel/perf_event_paranoid", level);
}

// Leaves zero, which lets the kernel choose, unless the processor is hybrid. There it would count
// on one kind of core only.
static size_t list_pmus(uint64_t types[MOST_PMUS])
{
    static const char *const names[MOST_PMUS] = {"cpu_core", "cpu_atom", "cpu_lowpower"};
    size_t count = 0;
    long type;

    for (size_t i = 0; i < MOST_PMUS; i++)
        if (read_setting(word_format("/sys/bus/event_source/devices/%s/type", names[i]), &type))
            types[count++] = (uint64_t)type;
    return count ? count : 1;
}

// A context switch happens in the kernel, so user space alone would always have none.
static int open_event(Counter counter, uint64_t pmu)
{
    bool is_user_only = counter != COUNTER_CONTEXT_SWITCHES;
    struct perf_event_attr event = {
        .type = counter_traits[counter].type,
        .size = sizeof event,
        .config = counter_traits[counter].config | pmu << PMU_SHIFT,
        .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
        .disabled = true,
        .inherit = true,
        .enable_on_exec = true,
        .exclude_kernel = is_user_only,
        .exclude_hv = is_user_only,
    };

    // This process, on any CPU, and in no group: a group counts only when all of it fits.
    return (int)syscall(SYS_perf_event_open, &event, 0L, -1L, -1L, PERF_FLAG_FD_CLOEXEC);
}

static const char *describe_denial(Counter counter)
{
    long level, needed = PARANOIA_FOR_USERS - (counter == COUNTER_CONTEXT_SWITCHES);

    if (!events_paranoia(&level))
        return word("permission is denied, and kernel.perf_event_paranoid cannot be read");
    if (level > needed)
        return word_format("kernel.perf_event_paranoid is %ld; allow it with: sudo sysctl "
                           "kernel.perf_event_paranoid=%ld",
                           level, needed);
    return word_format("permission is denied although kernel.perf_event_paranoid is %ld. In a "
                       "container, use: docker run --cap-add=PERFMON. Elsewhere try: sudo sysctl "
                       "kernel.perf_event_paranoid=%ld",
                       level, level > 0 ? level - 1 : -1);
}

// The error for an event that does not exist varies with the processor.
static bool means_no_such_event(int error)
{
    return error == ENOENT || error == EOPNOTSUPP || error == ENODEV || error == EINVAL ||
           error == ENXIO;
}

static const char *describe_refusal(Counter counter, int error, bool has_pmu)
{
    if (error == EACCES || error == EPERM)
        return describe_denial(counter);
    if (error == ENOSYS)
        return word("this kernel or sandbox has no perf_event_open");
    if (error == EBUSY)
        return word("another program has the PMU to itself");
    if (!means_no_such_event(error) || !counter_is_hardware(counter))
        return word_format("perf_event_open failed: %s", strerror(error));
    if (has_pmu)
        return word("this processor has no such event");
    return word(processor_is_virtual()
                    ? "there is no PMU (performance-monitoring unit) in this virtual machine"
                    : "the kernel has no PMU (performance-monitoring unit) for this processor");
}

// Returns the error if no PMU takes it, and otherwise zero.
static int open_counter(int fds[MOST_PMUS], Counter counter, const uint64_t *pmus, size_t count)
{
    bool is_open = false;
    int error = 0;

    for (size_t i = 0; i < MOST_PMUS; i++) {
        fds[i] = i < count ? open_event(counter, pmus[i]) : -1;
        is_open |= fds[i] >= 0;
        if (i < count && fds[i] < 0)
            error = errno;
    }
    return is_open ? 0 : error;
}

Events events_open(void)
{
    static const uint64_t kernel_itself = 0;
    uint64_t pmus[MOST_PMUS] = {0};
    size_t pmu_count = list_pmus(pmus);
    int errors[COUNTER_COUNT];
    bool has_pmu = false;
    Events events = {0};

    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        bool is_hardware = counter_is_hardware(counter);
        errors[counter] =
            open_counter(events.fds[counter], counter, is_hardware ? pmus : &kernel_itself,
                         is_hardware ? pmu_count : 1);
        has_pmu |= is_hardware && !means_no_such_event(errors[counter]);
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        if (errors[counter])
            events.refusals[counter] = describe_refusal(counter, errors[counter], has_pmu);
    return events;
}

// Each PMU counts while the program is on its kind of core, so their counts and times add up.
Reading events_read(const Events *events, Counter counter)
{
    long double value = 0, running = 0;
    uint64_t enabled = 0;

    if (events->refusals[counter])
        return (Reading){.unavailable = events->refusals[counter]};
    for (size_t i = 0; i < MOST_PMUS; i++) {
        KernelCount count;
        if (events->fds[counter][i] < 0)
            continue;
        if (read(events->fds[counter][i], &count, sizeof count) != sizeof count)
            return (Reading){.unavailable = word("the kernel did not give the count")};
        value += count.value;
        running += count.time_running;
        enabled = max_u64(enabled, count.time_enabled);
    }
    if (!running)
        return (Reading){.unavailable = word("not counted: the command ended before this event "
                                             "had its turn on a counter")};
    if (!value && (counter == COUNTER_INSTRUCTIONS || counter == COUNTER_CYCLES))
        return (Reading){.unavailable = word("the PMU takes the event but counts nothing")};
    if (running >= enabled)
        return (Reading){.value = value, .running_share = 1};
    return (Reading){.value = value * enabled / running,
                     .running_share = (double)(running / enabled)};
}

void events_close(Events *events)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        for (size_t i = 0; i < MOST_PMUS; i++)
            if (events->fds[counter][i] >= 0)
                close(events->fds[counter][i]);
}
