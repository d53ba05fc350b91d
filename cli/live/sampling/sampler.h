// Samples a process that runs under no tool, or the whole machine, and makes a profile of that.
#pragma once

#include "cli/live/sampling/mappings.h"
#include "cli/live/sampling/probes.h"
#include "cli/read/reader.h"

typedef struct SampledStack {
    const struct SampledStack *caller;
    const CodeSite *site; // NULL for a root, which stands for the thread.
    pid_t thread;
    uint64_t samples, weight; // Of those that ended here.
} SampledStack;

typedef struct {
    SamplingPlan plan;
    bool keeps_threads; // Apart. A long watch of a busy machine would not have room for them all.
    const char *command;
    Probes probes;
    Mappings mappings;
    ARRAY(SampledStack *) stacks;
    Map stacks_by_site, thread_names;
    uint64_t samples, lost, throttles;
    Arena arena;
} Sampler;

// Fails, with the remedy, if the kernel refuses.
Sampler sampler_start(SamplingPlan plan, bool keeps_threads);
void sampler_free(Sampler *sampler);

// Takes in what the kernel has recorded. Its buffers last for about a second. SAMPLER is a Sampler.
void sampler_collect(void *sampler);

// Of all samples so far.
Profile sampler_profile(const Sampler *sampler, ProfileDetail detail);

// Sentences, as words, on what the profile lacks.
TextList sampler_notes(const Sampler *sampler);
