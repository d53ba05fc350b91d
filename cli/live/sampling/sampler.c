#include "cli/live/sampling/sampler.h"

#include "cli/live/sampling/kernel_symbols.h"
#include "cli/profile/builds.h"
#include "cli/profile/threads.h"
#include "cli/read/stacks.h"

// The records of perf_event_open(2), without what follows them.
typedef struct {
    struct perf_event_header header;
    uint32_t process, thread;
    uint64_t start, length, offset;
    uint32_t major, minor;
    uint64_t inode, generation;
    uint32_t protection, flags;
    char path[];
} MappingRecord;

typedef struct {
    struct perf_event_header header;
    uint32_t process, thread;
    char name[];
} NameRecord;

typedef struct {
    struct perf_event_header header;
    uint32_t process, parent, thread, parent_thread;
} TaskRecord;

typedef struct {
    struct perf_event_header header;
    uint64_t event_id, count;
} LossRecord;

typedef ARRAY(const CodeSite *) SiteList;

static const CodeSite unknown_site = {.address = NO_ADDRESS};

static void name_thread(Sampler *sampler, uint32_t thread, const char *name)
{
    if (name && sampler->keeps_threads)
        map_put(&sampler->thread_names, thread, 0, (void *)name);
}

static SampledStack *extend(Sampler *sampler, const SampledStack *caller, const CodeSite *site,
                            pid_t thread)
{
    size_t known = sampler->stacks_by_site.count;
    SampledStack *stack =
        map_obtain(&sampler->stacks_by_site, (uintptr_t)caller,
                   caller ? (uintptr_t)site : (uint64_t)thread, &sampler->arena, sizeof *stack);

    if (sampler->stacks_by_site.count != known) {
        *stack = (SampledStack){caller, site, .thread = thread};
        ARRAY_PUSH(sampler->stacks, stack);
    }
    return stack;
}

static const CodeSite *site_of(Sampler *sampler, const SampleRecord *sample, bool is_in_kernel,
                               uint64_t address)
{
    return is_in_kernel ? mappings_kernel_site(&sampler->mappings, address)
                        : mappings_site(&sampler->mappings, (pid_t)sample->process, address);
}

// A marker stands before the kernel's part of a chain and before the program's. Each part starts
// where it was interrupted, and goes on with return addresses, which lie just after their calls.
// Without frame pointers those may be anything, so the chain ends at the first that is no code.
static void add_chain(Sampler *sampler, const SampleRecord *sample, SiteList *sites)
{
    uint64_t context = 0;

    for (size_t i = 0; i < sample->depth; i++) {
        uint64_t address = sample->chain[i];
        if (address >= (uint64_t)PERF_CONTEXT_MAX) {
            context = address;
            continue;
        }
        bool is_in_kernel = context == (uint64_t)PERF_CONTEXT_KERNEL;
        if (!is_in_kernel && context != (uint64_t)PERF_CONTEXT_USER)
            return;
        const CodeSite *site =
            site_of(sampler, sample, is_in_kernel, address - (sample->chain[i - 1] != context));
        if (!site)
            return;
        ARRAY_PUSH(*sites, site);
    }
}

static void add_sample(Sampler *sampler, const SampleRecord *sample)
{
    unsigned mode = sample->header.misc & PERF_RECORD_MISC_CPUMODE_MASK;
    bool is_ours = mode == PERF_RECORD_MISC_KERNEL || mode == PERF_RECORD_MISC_USER; // No guest's.
    pid_t thread = sampler->keeps_threads && (pid_t)sample->thread > 0 ? (pid_t)sample->thread : 0;
    SampledStack *stack = extend(sampler, NULL, NULL, thread);
    SiteList sites = {0};

    if (is_ours && sampler->plan.wants_callers)
        add_chain(sampler, sample, &sites);
    if (!sites.count) {
        const CodeSite *site =
            is_ours ? site_of(sampler, sample, mode == PERF_RECORD_MISC_KERNEL, sample->address)
                    : NULL;
        ARRAY_PUSH(sites, site ? site : &unknown_site);
    }
    while (sites.count)
        stack = extend(sampler, stack, sites.items[--sites.count], thread);
    ARRAY_FREE(sites);
    stack->samples++;
    stack->weight += sample->period;
    sampler->samples++;
    if (thread && !map_get(&sampler->thread_names, sample->thread, 0))
        name_thread(sampler, sample->thread, running_thread_name(thread));
}

static void add_task(Sampler *sampler, const TaskRecord *task)
{
    name_thread(sampler, task->thread, map_get(&sampler->thread_names, task->parent_thread, 0));
    if (task->process != task->parent)
        mappings_fork(&sampler->mappings, (pid_t)task->parent, (pid_t)task->process);
}

static void handle_record(void *context, const struct perf_event_header *record)
{
    Sampler *sampler = context;
    const MappingRecord *mapping = (const void *)record;
    const NameRecord *name = (const void *)record;
    const TaskRecord *task = (const void *)record;

    switch (record->type) {
    case PERF_RECORD_SAMPLE:
        add_sample(sampler, (const SampleRecord *)record);
        break;
    case PERF_RECORD_MMAP2:
        mappings_add(&sampler->mappings, (pid_t)mapping->process,
                     (Mapping){mapping->start, mapping->start + mapping->length, mapping->offset,
                               mapping->inode, .path = word(mapping->path)});
        break;
    case PERF_RECORD_COMM:
        name_thread(sampler, name->thread, word(name->name));
        if (record->misc & PERF_RECORD_MISC_COMM_EXEC)
            mappings_exec(&sampler->mappings, (pid_t)name->process);
        break;
    case PERF_RECORD_FORK:
        add_task(sampler, task);
        break;
    case PERF_RECORD_EXIT:
        if (task->thread == task->process && !running_thread((pid_t)task->process))
            mappings_forget(&sampler->mappings, (pid_t)task->process);
        break;
    case PERF_RECORD_LOST:
        sampler->lost += ((const LossRecord *)record)->count;
        mappings_forget_all(&sampler->mappings);
        break;
    case PERF_RECORD_THROTTLE:
        sampler->throttles++;
        break;
    default:
        break;
    }
}

Sampler sampler_start(SamplingPlan plan, bool keeps_threads)
{
    Sampler sampler = {plan, keeps_threads, .probes = probes_open(&plan)};

    if (plan.pid == EVERY_PROCESS)
        return sampler;

    TextList command = running_command(plan.pid);
    ThreadList threads = running_threads(plan.pid);
    sampler.command = word_join(command, " ");
    mappings_look_up(&sampler.mappings, plan.pid);
    ARRAY_FOR_EACH (thread, threads)
        name_thread(&sampler, (uint32_t)*thread, running_thread_name(*thread));
    ARRAY_FREE(threads);
    ARRAY_FREE(command);
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    probes_close(&sampler->probes);
    mappings_free(&sampler->mappings);
    ARRAY_FREE(sampler->stacks);
    map_free(&sampler->stacks_by_site);
    map_free(&sampler->thread_names);
    arena_free(&sampler->arena);
}

void sampler_collect(void *sampler)
{
    probes_read(&((Sampler *)sampler)->probes, handle_record, sampler);
}

static const char *describe_loss(const Sampler *sampler)
{
    bool is_unsure = probes_may_have_dropped(&sampler->probes);

    if (!sampler->lost && !is_unsure)
        return NULL;
    return word_format(LOSS_DESCRIPTION "%s, as the buffers were full; lower --frequency",
                       !sampler->lost ? "an unknown number of samples"
                       : is_unsure
                           ? word_format("%s or more", word_counted(sampler->lost, "sample"))
                           : word_counted(sampler->lost, "sample"));
}

TextList sampler_notes(const Sampler *sampler)
{
    enum { MOST_FILES_NAMED = 3 };
    TextList notes = {0};

    if (describe_loss(sampler))
        ARRAY_PUSH(notes, describe_loss(sampler));
    if (sampler->throttles)
        ARRAY_PUSH(notes, word_format(LOSS_DESCRIPTION "the kernel paused the sampling %s; lower "
                                                       "--frequency",
                                      word_counted(sampler->throttles, "time")));
    if (sampler->mappings.problems.count)
        ARRAY_PUSH(notes, word_format("No names: %s",
                                      word_list(sampler->mappings.problems, MOST_FILES_NAMED)));
    if (!sampler->probes.sees_kernel)
        ARRAY_PUSH(notes,
                   "The kernel is left out; for it: sudo sysctl kernel.perf_event_paranoid=1");
    else if (kernel_symbols_are_hidden())
        ARRAY_PUSH(notes,
                   "The kernel hides its names; for them: sudo sysctl kernel.kptr_restrict=0");
    return notes;
}

Profile sampler_profile(const Sampler *sampler, ProfileDetail detail)
{
    Profile profile = {0};
    Input origin = {.name = "the samples"};
    Stacks stacks = {&profile, &origin, .detail = detail};
    const Name *event = profile_name(&profile, sampler->probes.event);

    profile.source = profile_name(&profile, origin.name);
    profile.command = sampler->command ? profile_name(&profile, sampler->command) : NULL;
    stacks_event(&stacks, event);
    ARRAY_FOR_EACH (each, sampler->stacks) {
        const SampledStack *last = *each;
        const char *name = map_get(&sampler->thread_names, (uint64_t)last->thread, 0);
        if (!last->samples)
            continue;
        for (const SampledStack *stack = last; stack->site; stack = stack->caller) {
            const CodeSite *site = stack->site;
            stacks_push_place(&stacks, site->object, site->address, site->place);
            if (detail & WITH_INSTRUCTIONS && site->binary && site->binary->build_id)
                builds_note(&profile, site->object, site->binary->build_id);
        }
        stacks_add(&stacks, CALLEES_FIRST,
                   (SampleCount){event, (uint64_t)last->thread, last->samples, last->weight});
        if (name)
            threads_name(&profile, (uint64_t)last->thread, name);
    }
    stacks_finish(&stacks, NULL);
    return profile;
}
