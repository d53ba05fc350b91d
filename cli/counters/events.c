#include "cli/counters/events.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cli/counters/identify.h"
#include "cli/process/processor.h"
#include "cli/support/files.h"

#define DEVICES "/sys/bus/event_source/devices"

enum { PMU_SHIFT = 32 }; // Where a generic event's config names its PMU.

typedef struct {
    uint64_t value, time_enabled, time_running;
} KernelCount;

typedef struct {
    const char *names[MOST_KINDS_OF_CORE];
    uint64_t types[MOST_KINDS_OF_CORE];
    size_t count;
} Pmus;

static const Pmus kernels_choice = {.count = 1};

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

bool events_are_hybrid(void)
{
    return list_pmus().count > 1;
}

int events_open_one(struct perf_event_attr *event, pid_t thread, int cpu)
{
    event->size = sizeof *event;
    return (int)syscall(SYS_perf_event_open, event, (long)thread, (long)cpu, -1L,
                        PERF_FLAG_FD_CLOEXEC);
}

// A context switch happens in the kernel, so user space alone would always have none. The thread 0
// is this process.
static int open_event(Counter counter, uint64_t pmu, pid_t thread)
{
    bool is_user_only = counter != COUNTER_CONTEXT_SWITCHES;
    struct perf_event_attr event = {
        .type = counter_traits[counter].type,
        .config = counter_traits[counter].config | pmu << PMU_SHIFT,
        .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
        .disabled = true,
        .inherit = true,
        .enable_on_exec = !thread,
        .exclude_kernel = is_user_only,
        .exclude_hv = is_user_only,
    };

    return events_open_one(&event, thread, -1);
}

// The error for an event that does not exist varies with the processor.
static bool means_no_such_event(int error)
{
    return error == ENOENT || error == EOPNOTSUPP || error == ENODEV || error == EINVAL ||
           error == ENXIO;
}

static const char *describe_refusal(Counter counter, int error, pid_t thread, bool has_pmu)
{
    if (!means_no_such_event(error) || !counter_is_hardware(counter))
        return refusal_describe(error, thread,
                                counter == COUNTER_CONTEXT_SWITCHES ? PARANOIA_FOR_KERNEL
                                                                    : PARANOIA_FOR_PROGRAMS);
    if (has_pmu)
        return word("this processor has no such event");
    return word(processor_is_virtual()
                    ? "there is no PMU (performance-monitoring unit) in this virtual machine"
                    : "the kernel has no PMU (performance-monitoring unit) for this processor");
}

void descriptors_close(Descriptors *descriptors)
{
    ARRAY_FOR_EACH (fd, *descriptors)
        close(*fd);
    ARRAY_FREE(*descriptors);
}

// For all THREADS, or for none. Returns the error, or zero. The youngest threads are the likeliest
// to end, so the list is taken from its end.
static int open_for_threads(Descriptors *fds, Counter counter, uint64_t pmu, ThreadList threads)
{
    int error = 0;

    while (threads.count && !error) {
        int fd = open_event(counter, pmu, threads.items[--threads.count]);
        if (fd >= 0)
            ARRAY_PUSH(*fds, fd);
        else if (errno != ESRCH)
            error = errno;
    }
    if (error)
        descriptors_close(fds);
    return error || fds->count ? error : ESRCH;
}

// A thread that starts meanwhile may have inherited the event or not, and nothing tells which. So
// the event is attached again, lest the thread go uncounted. Each event is tried by itself, since a
// shorter try is likelier to meet no new thread.
static int open_for_process(Events *events, Descriptors *fds, Counter counter, uint64_t pmu,
                            pid_t pid)
{
    enum { MOST_RETRIES = 50 };

    if (!pid)
        return open_for_threads(fds, counter, pmu, (ThreadList){&pid, .count = 1});
    for (;; events->retries++) {
        ThreadList threads = running_threads(pid);
        int error = open_for_threads(fds, counter, pmu, threads);
        size_t doubtful = error && error != ESRCH ? 0 : running_count_new_threads(pid, &threads);
        ARRAY_FREE(threads);
        if (!doubtful || events->retries == MOST_RETRIES) {
            events->doubtful_threads = max_u64(events->doubtful_threads, doubtful);
            return error;
        }
        descriptors_close(fds);
    }
}

// Returns the error if no PMU takes it, and otherwise zero.
static int open_counter(Events *events, Counter counter, const Pmus *pmus, pid_t pid)
{
    const char *covered = NULL;
    size_t open_count = 0;
    int error = 0;

    for (size_t i = 0; i < pmus->count; i++) {
        int failure =
            open_for_process(events, &events->fds[counter][i], counter, pmus->types[i], pid);
        if (failure == EMFILE)
            events->shortage = refusal_describe(failure, 0, PARANOIA_FOR_PROGRAMS);
        if (failure) {
            error = failure;
            continue;
        }
        open_count++;
        covered = word_append(covered, " and ", pmus->names[i]);
    }
    if (open_count && open_count < pmus->count)
        events->only_on[counter] = covered;
    return open_count ? 0 : error;
}

Events events_attach(pid_t pid)
{
    pid_t first = pid ? running_thread(pid) : 0;
    Pmus pmus = list_pmus();
    int errors[COUNTER_COUNT];
    bool has_pmu = false;
    Events events = {.is_attached = pid != 0};

    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        bool is_hardware = counter_is_hardware(counter);
        errors[counter] =
            open_counter(&events, counter, is_hardware ? &pmus : &kernels_choice, pid);

        // On arm64, older kernels let no generic event name its PMU.
        if (is_hardware && pmus.count > 1 && errors[counter] == ENOENT) {
            errors[counter] = open_counter(&events, counter, &kernels_choice, pid);
            events.only_on[counter] = word("one kind of core");
        }
        has_pmu |= is_hardware && !means_no_such_event(errors[counter]);
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        if (errors[counter])
            events.refusals[counter] = describe_refusal(counter, errors[counter], first, has_pmu);
    return events;
}

Events events_open(void)
{
    return events_attach(0);
}

void events_switch(const Events *events, bool is_on)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        for (size_t i = 0; i < MOST_KINDS_OF_CORE; i++)
            ARRAY_FOR_EACH (fd, events->fds[counter][i])
                ioctl(*fd, is_on ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0);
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
        uint64_t enabled_in_all = 0;
        ARRAY_FOR_EACH (fd, events->fds[counter][i]) {
            KernelCount count;
            if (read(*fd, &count, sizeof count) != sizeof count)
                return (Reading){.unavailable = word("the kernel did not give the count")};
            value += count.value;
            running += count.time_running;
            enabled_in_all += count.time_enabled;
        }
        enabled = max_u64(enabled, enabled_in_all);
    }
    if (!enabled && events->is_attached) // The process slept throughout.
        return (Reading){.running_share = 1};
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
            descriptors_close(&events->fds[counter][i]);
}
