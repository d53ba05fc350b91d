#include "cachesim/counting/fetches.h"

#include "cachesim/counting/trace.h"

static Hierarchy *hierarchy;

// In static storage, where an address fits in an instruction. The heap takes over when it is full.
static LastUse near_stamps[1 << 20];
uint64_t fetches_clock;

static struct {
    const LastUse *last_line;
    uint64_t last_probe, line_count;
} block;

void fetches_start(Hierarchy *caches)
{
    hierarchy = caches;
    hierarchy->i1.arena = (Arena){.next = (char *)near_stamps, .left = sizeof near_stamps};
}

void fetches_begin_block(void)
{
    block.last_line = NULL;
    block.line_count = 0;
}

void fetches_on_miss(const Fetch *fetch, const TraceRecord *next_record)
{
    Fetch aligned;

    __builtin_memcpy(&aligned, (const void *)fetch, sizeof aligned);
    hierarchy->i1.clock = fetches_clock;
    hierarchy_fetch(hierarchy, &aligned, trace_position(next_record));
    fetches_clock = hierarchy->i1.clock;
}

void fetches_on_miss_at(uint64_t *misses, Addr address, uint64_t size,
                        const TraceRecord *next_record)
{
    Fetch fetch = instruction_cache_describe(&hierarchy->i1, (AccessSite){misses, address, size});

    fetches_on_miss(&fetch, next_record);
}

// Each line is tested once, when the block reaches it. A miss fetches the whole instruction.
size_t fetches_choose_tests(LineCosts *line, Addr address, UInt length, FetchTest tests[2])
{
    AccessSite site = {&line->counts[EVENT_I1MR], address, length};
    uint64_t end = hierarchy_fetch_probe(hierarchy, address + length - 1);
    size_t count = 0;

    if (block.line_count && end == block.last_probe)
        return 0;
    block.last_probe = end;
    Fetch fetch = instruction_cache_describe(&hierarchy->i1, site);
    LastUse *stamps[] = {fetch.first_line, fetch.last_line};
    for (size_t i = 0; i < COUNT_OF(stamps); i++) {
        if (stamps[i] == block.last_line)
            continue;

        // Neighbouring lines may share a time for as long as they lie in different sets.
        bool advances_clock = block.line_count++ % hierarchy->i1.shape.sets == 0;
        tests[count++] = (FetchTest){fetch, stamps[i], advances_clock};
        block.last_line = stamps[i];
    }
    return count;
}
