#include "cachesim/explain/explain.h"

#include "base/explain_syntax.h"
#include "base/profile_syntax.h"
#include "cachesim/explain/allocations.h"
#include "cachesim/explain/locator.h"
#include "cachesim/explain/sharing_records.h"
#include "cachesim/explain/thread_calls.h"
#include "cachesim/explain/threads.h"
#include "plugin/cache_options.h"
#include "plugin/simulation/simulation.h"

enum { DELAY_COUNT = 3 }; // The last numbers of a record of reads or writes.

static Explainer *explainer;

void explain_start(void)
{
    explainer = simulation_explain(locator_find);
    locator_start();
    allocations_start();
    threads_start();
    thread_calls_start();
}

void explain_run_thread(ThreadId thread)
{
    if (!explainer)
        return;
    locator_run_thread(thread);
    threads_run(thread);
}

void explain_create_thread(ThreadId parent, ThreadId child)
{
    if (explainer)
        threads_create(parent, child);
}

void explain_before_syscall(UInt number, const UWord *arguments)
{
    if (explainer)
        thread_calls_before_syscall(number, arguments);
}

void explain_keep_only(ThreadId survivor)
{
    if (explainer)
        threads_keep_only(survivor);
}

void explain_zero(void)
{
    if (explainer)
        explainer_zero(explainer);
    if (threads_sharing())
        sharing_zero(threads_sharing());
}

typedef struct {
    Writer *writer;
    InlineWriter *inlined;
    const LineCosts *previous;
} Output;

static void write_numbers(Output *output, const char *keyword, const uint64_t *numbers,
                          size_t count)
{
    writer_text(output->writer, EXPLAIN_PREFIX);
    writer_text(output->writer, keyword);
    profile_write_counts(output->writer, numbers, count);
}

static void write_position(Output *output, const LineCosts *line)
{
    bool is_new_file = !output->previous || line->source.file != output->previous->source.file;

    if (is_new_file)
        profile_write_field(output->writer, EXPLAIN_PREFIX "file ", line->source.file->text);
    if (is_new_file || line->function != output->previous->function ||
        line->home != output->previous->home) {
        profile_write_field(output->writer, EXPLAIN_PREFIX "function ", line->function->text);
        if (line->home)
            profile_write_field(output->writer, EXPLAIN_PREFIX "home ", line->home->text);
        output->inlined->current = NULL;
    }
    inline_switch(output->inlined, EXPLAIN_PREFIX "in ", line->call);
    output->previous = line;
}

static void write_data_misses(Output *output, const DataMisses *misses)
{
    uint64_t numbers[] = {data_declare(output->writer, misses->data), misses->misses[LEVEL_FIRST],
                          misses->misses[LEVEL_LAST]};
    write_numbers(output, "on", numbers, COUNT_OF(numbers));
}

static void write_stride(Output *output, Stride stride)
{
    if (!stride.misses)
        return;
    writer_text(output->writer,
                stride.bytes < 0 ? EXPLAIN_PREFIX "stride -" : EXPLAIN_PREFIX "stride ");
    writer_number(output->writer, (uint64_t)(stride.bytes < 0 ? -stride.bytes : stride.bytes));
    profile_write_counts(output->writer, &stride.misses, 1);
}

// An upper bound on the misses that were prefetched from memory.
static uint64_t most_prefetched_from_memory(const LineCosts *line, SimulatedEvent misses)
{
    const Findings *findings = explainer_findings(explainer, &line->counts[misses]);

    return findings ? min_u64(findings->prefetched, line->counts[misses + 1]) : 0;
}

// The line has one count of them for its reads and its writes. The reads get what they can take.
static uint64_t prefetched_from_memory(const LineCosts *line, SimulatedEvent misses)
{
    uint64_t all = line->counts[EVENT_DLPF];
    uint64_t by_reads = min_u64(all, most_prefetched_from_memory(line, EVENT_D1MR));

    return misses == EVENT_D1MR ? by_reads : all - by_reads;
}

static void write_findings(Output *output, const LineCosts *line, const char *keyword,
                           SimulatedEvent misses)
{
    const Findings *findings = explainer_findings(explainer, &line->counts[misses]);

    if (!findings)
        return;
    const uint64_t *d1 = findings->causes[LEVEL_FIRST], *ll = findings->causes[LEVEL_LAST];
    uint64_t numbers[] = {line->source.line,
                          d1[CAUSE_COLD],
                          d1[CAUSE_CAPACITY],
                          d1[CAUSE_CONFLICT],
                          ll[CAUSE_COLD],
                          ll[CAUSE_CAPACITY],
                          ll[CAUSE_CONFLICT],
                          findings->bytes_fetched,
                          findings->bytes_used,
                          findings->prefetched,
                          prefetched_from_memory(line, misses),
                          findings->tlb_misses};
    write_position(output, line);
    write_numbers(output, keyword, numbers,
                  COUNT_OF(numbers) - (misses == EVENT_I1MR ? DELAY_COUNT : 0));
    write_stride(output, findings_dominant_stride(findings));
    for (const DataMisses *data = findings->data; data; data = data->next)
        write_data_misses(output, data);
}

void explain_write(InlineWriter *inlined, const LineList *lines)
{
    const Geometry *d1 = &cache_options.d1;
    Output output = {inlined->writer, inlined, NULL};
    uint64_t instructions = 0;

    if (!explainer)
        return;
    explainer_settle(explainer);
    data_forget_numbers();
    write_numbers(&output, "version", &(uint64_t){EXPLAIN_VERSION}, 1);
    write_numbers(&output, "d1", (uint64_t[]){geometry_sets(d1), d1->ways, d1->line_size}, 3);
    ARRAY_FOR_EACH (line, *lines) {
        write_findings(&output, *line, "fetches", EVENT_I1MR);
        write_findings(&output, *line, "reads", EVENT_D1MR);
        write_findings(&output, *line, "writes", EVENT_D1MW);
        instructions += (*line)->counts[EVENT_IR];
    }
    if (threads_sharing())
        sharing_records_write(output.writer, threads_sharing(), instructions);
}
