#include "cli/live/sampling/probes.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/support/files.h"
#include "cli/support/status.h"

// Any user may lock this much for each processor, unless another sampler has taken it.
enum { LARGEST_RING = 512 * 1024, SMALLEST_RING = 16 * 1024 };

enum { MOST_PASSES = 8 };

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

// Some hypervisors take the event and count nothing. The cycles of unlike cores do not add up.
static bool has_cycles(void)
{
    struct perf_event_attr event = {.type = PERF_TYPE_HARDWARE,
                                    .config = PERF_COUNT_HW_CPU_CYCLES,
                                    .exclude_kernel = true,
                                    .exclude_hv = true};
    int fd = events_open_one(&event, 0, -1);
    uint64_t count = 0;

    if (fd < 0)
        return false;
    bool is_usable = !events_are_hybrid() && read(fd, &count, sizeof count) > 0 && count;
    close(fd);
    return is_usable;
}

static struct perf_event_attr event_for(const SamplingPlan *plan, bool by_cycles, bool sees_kernel)
{
    return (struct perf_event_attr){
        .type = by_cycles ? PERF_TYPE_HARDWARE : PERF_TYPE_SOFTWARE,
        .config = by_cycles ? PERF_COUNT_HW_CPU_CYCLES : PERF_COUNT_SW_CPU_CLOCK,
        .freq = true,
        .sample_freq = plan->frequency,
        .sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
                       PERF_SAMPLE_PERIOD | (plan->wants_callers ? PERF_SAMPLE_CALLCHAIN : 0),
        .sample_id_all = true,
        .disabled = true,
        .inherit = plan->pid != EVERY_PROCESS,
        .exclude_kernel = !sees_kernel,
        .exclude_hv = !sees_kernel,
        .exclude_idle = !by_cycles,
        .mmap = true,
        .mmap2 = true,
        .comm = true,
        .comm_exec = true,
        .task = true,
    };
}

// An event that is inherited can have a ring only if it is bound to a processor. This and the next
// return the error, or zero.
static int open_for_thread(Probes *probes, struct perf_event_attr *event, pid_t thread)
{
    for (size_t cpu = 0; cpu < probes->rings.count; cpu++) {
        int fd = events_open_one(event, thread, (int)cpu);
        if (fd >= 0)
            ARRAY_PUSH(probes->rings.items[cpu].fds, fd);
        else if (errno != ESRCH && (errno != ENODEV || !cpu)) // It has ended, or is offline.
            return errno;
    }
    return 0;
}

// A thread that starts meanwhile inherits the events only if its parent has them by then. So it
// gets its own, and probes_read passes over the samples of one set.
static int open_for_process(Probes *probes, struct perf_event_attr *event, pid_t pid)
{
    Map attached = {0};
    int error = 0;

    for (size_t pass = 0, before = SIZE_MAX; pass < MOST_PASSES && before != attached.count;
         pass++) {
        ThreadList threads = running_threads(pid);
        before = attached.count;
        ARRAY_FOR_EACH (thread, threads) {
            if (error || map_get(&attached, (uint64_t)*thread, 0))
                continue;
            map_put(&attached, (uint64_t)*thread, 0, probes);
            probes->may_overlap = pass > 0;
            error = open_for_thread(probes, event, *thread);
        }
        ARRAY_FREE(threads);
    }
    map_free(&attached);
    ARRAY_FOR_EACH (ring, probes->rings)
        if (ring->fds.count)
            return error;
    return error ? error : ESRCH;
}

static int open_events(Probes *probes, const SamplingPlan *plan, bool by_cycles, bool sees_kernel)
{
    struct perf_event_attr event = event_for(plan, by_cycles, sees_kernel);

    probes_close(probes);
    probes->event =
        word_format("%s%s", by_cycles ? "cycles" : "cpu-clock", sees_kernel ? "" : ":u");
    probes->sees_kernel = sees_kernel;
    for (long count = sysconf(_SC_NPROCESSORS_CONF); count > 0; count--)
        ARRAY_PUSH(probes->rings, (Ring){0});
    return plan->pid == EVERY_PROCESS ? open_for_thread(probes, &event, EVERY_PROCESS)
                                      : open_for_process(probes, &event, plan->pid);
}

static void unmap_rings(Probes *probes)
{
    ARRAY_FOR_EACH (ring, probes->rings) {
        if (ring->page)
            munmap(ring->page, page_size() + probes->ring_size);
        ring->page = NULL;
    }
}

static int map_rings(Probes *probes, size_t size)
{
    unmap_rings(probes);
    probes->ring_size = size;
    ARRAY_FOR_EACH (ring, probes->rings) {
        if (!ring->fds.count)
            continue;
        void *start = mmap(NULL, page_size() + size, PROT_READ | PROT_WRITE, MAP_SHARED,
                           ring->fds.items[0], 0);
        if (start == MAP_FAILED)
            return errno;
        ring->page = start;
    }
    return 0;
}

// Returns why it cannot, or NULL.
static const char *start_sampling(Probes *probes)
{
    int error = map_rings(probes, LARGEST_RING);

    while (error && probes->ring_size > max_u64(SMALLEST_RING, page_size()))
        error = map_rings(probes, probes->ring_size / 2);
    if (error == EPERM)
        return "its buffers exceed the limit of locked memory: end other samplers, or raise "
               "ulimit -l, or: sudo sysctl kernel.perf_event_mlock_kb=2048";
    if (error)
        return word_format("its buffers cannot be mapped: %s", strerror(error));
    ARRAY_FOR_EACH (ring, probes->rings)
        ARRAY_FOR_EACH (fd, ring->fds)
            if ((fd != ring->fds.items &&
                 ioctl(*fd, PERF_EVENT_IOC_SET_OUTPUT, ring->fds.items[0]) != 0) ||
                ioctl(*fd, PERF_EVENT_IOC_ENABLE, 0) != 0)
                return word_format("an event cannot be started: %s", strerror(errno));
    return NULL;
}

static const char *describe_refusal(const SamplingPlan *plan, int error)
{
    long most;

    if (error == EINVAL &&
        files_read_number("/proc/sys/kernel/perf_event_max_sample_rate", &most) &&
        plan->frequency > (uint64_t)most)
        return word_format("the kernel allows at most --frequency=%ld; for more: sudo sysctl "
                           "kernel.perf_event_max_sample_rate=%" PRIu64,
                           most, plan->frequency);
    return plan->pid == EVERY_PROCESS
               ? refusal_describe(error, 0, PARANOIA_FOR_MACHINE)
               : refusal_describe(error, running_thread(plan->pid), PARANOIA_FOR_PROGRAMS);
}

Probes probes_open(const SamplingPlan *plan)
{
    Probes probes = {0};
    int error = ENOENT;

    running_allow_many_files();
    for (int by_cycles = has_cycles(); error && by_cycles >= 0; by_cycles--)
        for (int sees_kernel = true; error && sees_kernel >= 0; sees_kernel--)
            error = open_events(&probes, plan, by_cycles, sees_kernel);

    const char *refusal = error ? NULL : start_sampling(&probes);
    if (!error && !refusal)
        return probes;
    probes_close(&probes); // Telling the cause takes descriptors too.
    fail("cannot sample %s: %s",
         plan->pid == EVERY_PROCESS ? "the whole machine" : word_format("process %d", plan->pid),
         error ? describe_refusal(plan, error) : refusal);
}

void probes_close(Probes *probes)
{
    unmap_rings(probes);
    ARRAY_FOR_EACH (ring, probes->rings)
        descriptors_close(&ring->fds);
    ARRAY_FOR_EACH (record, probes->pending)
        host_free(record->header);
    ARRAY_FREE(probes->rings);
    ARRAY_FREE(probes->pending);
    map_free(&probes->event_ids);
    *probes = (Probes){0};
}
