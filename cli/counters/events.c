#include "cli/counters/events.h"

#include <dirent.h>
#include <errno.h>
#include <linux/perf_event.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cli/counters/identify.h"
#include "cli/process/processor.h"
#include "cli/support/files.h"

#define DEVICES "/sys/bus/event_source/devices"

enum {
    PMU_SHIFT = 32,         // Where a generic event's config names its PMU.
    PARANOIA_FOR_USERS = 2, // The highest level at which users can count their own programs.
};

typedef struct {
    uint64_t value, time_enabled, time_running;
} KernelCount;

typedef struct {
    const char *names[MOST_KINDS_OF_CORE];
    uint64_t types[MOST_KINDS_OF_CORE];
    size_t count;
} Pmus;

static const Pmus kernels_choice = {.count = 1};

bool events_paranoia(long *level)
{
    return files_read_number("/proc/sys/kernel/perf_event_paranoid", level);
}

static void add_pmu(Pmus *pmus, const char *name)
{
    long type;

    if (pmus->count == MOST_KINDS_OF_CORE ||
        !files_read_number(word_format(DEVICES "/%s/type", name), &type))
        return;
    pmus->names[pmus->count] = word(name);
    pmus->types[pmus->count++] = (uint64_t)type;
}

// Left to choose on a hybrid processor, the kernel would count on one kind of core only. Intel's
// PMUs have fixed names; those of arm64 are named after their cores.
static Pmus list_pmus(void)
{
    struct dirent **devices = NULL;
    int count = scandir(DEVICES, &devices, NULL, alphasort);
    Pmus pmus = {0};

    add_pmu(&pmus, "cpu_core");
    add_pmu(&pmus, "cpu_atom");
    add_pmu(&pmus, "cpu_lowpower");
    for (int i = 0; i < count; i++) {
        if (identify_by_device(devices[i]->d_name) == PMU_ARM64)
            add_pmu(&pmus, devices[i]->d_name);
        free(devices[i]);
    }
    free(devices);
    return pmus.count > 1 ? pmus : kernels_choice;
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
static int open_counter(Events *events, Counter counter, const Pmus *pmus)
{
    int *fds = events->fds[counter], error = 0;
    const char *covered = NULL;
    size_t open_count = 0;

    for (size_t i = 0; i < MOST_KINDS_OF_CORE; i++)
        fds[i] = -1;
    for (size_t i = 0; i < pmus->count; i++) {
        fds[i] = open_event(counter, pmus->types[i]);
        if (fds[i] < 0) {
            error = errno;
            continue;
        }
        open_count++;
        covered = word_append(covered, " and ", pmus->names[i]);
    }
    if (open_count && open_count < pmus->count)
        events->only_on[counter] = covered;
    return open_count ? 0 : error;
}

Events events_open(void)
{
    Pmus pmus = list_pmus();
    int errors[COUNTER_COUNT];
    bool has_pmu = false;
    Events events = {0};

    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        bool is_hardware = counter_is_hardware(counter);
        errors[counter] = open_counter(&events, counter, is_hardware ? &pmus : &kernels_choice);

        // On arm64, older kernels let no generic event name its PMU.
        if (is_hardware && pmus.count > 1 && errors[counter] == ENOENT) {
            errors[counter] = open_counter(&events, counter, &kernels_choice);
            events.only_on[counter] = word("one kind of core");
        }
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
    const char *only_on = events->only_on[counter];

    if (events->refusals[counter])
        return (Reading){.unavailable = events->refusals[counter]};
    for (size_t i = 0; i < MOST_KINDS_OF_CORE; i++) {
        KernelCount count;
        if (events->fds[counter][i] < 0)
            continue;
        if (read(events->fds[counter][i], &count, sizeof count) != sizeof count)
            return (Reading){.unavailable = word("the kernel did not give the count")};
        value += count.value;
        running += count.time_running;
        enabled = max_u64(enabled, count.time_enabled);
    }
    if (!running && only_on)
        return reading_never_on(only_on);
    if (!running)
        return (Reading){.unavailable = word("not counted: the command ended before this event "
                                             "had its turn on a counter")};
    if (!value && (counter == COUNTER_INSTRUCTIONS || counter == COUNTER_CYCLES))
        return (Reading){.unavailable = word("the PMU takes the event but counts nothing")};
    if (running >= enabled)
        return (Reading){.value = value, .running_share = 1, .only_on = only_on};
    return (Reading){.value = only_on ? value : value * enabled / running,
                     .running_share = (double)(running / enabled),
                     .only_on = only_on};
}

void events_close(Events *events)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        for (size_t i = 0; i < MOST_KINDS_OF_CORE; i++)
            if (events->fds[counter][i] >= 0)
                close(events->fds[counter][i]);
}
