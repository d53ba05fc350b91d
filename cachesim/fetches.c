#include "cachesim/fetches.h"

#include "cachesim/trace.h"
#include "cachesim/tuned.h"

static Hierarchy *hierarchy;

// In static storage, where an address fits in an instruction. The heap takes over when it is full.
static LastUse near_stamps[1 << 20];
static uint64_t clock;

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

// FETCH may lie in the translation, unaligned.
static void on_miss(const Fetch *fetch, const TraceRecord *next_record)
{
    Fetch aligned;

    __builtin_memcpy(&aligned, (const void *)fetch, sizeof aligned);
    hierarchy->i1.clock = clock;
    hierarchy_fetch(hierarchy, &aligned, trace_position(next_record));
    clock = hierarchy->i1.clock;
}

static void describe_miss(uint64_t *misses, Addr address, uint64_t size,
                          const TraceRecord *next_record)
{
    Fetch fetch = instruction_cache_describe(&hierarchy->i1, (AccessSite){misses, address, size});

    on_miss(&fetch, next_record);
}

static void emit_portable_test(IRSB *out, const FetchTest *test, IRExpr *next_record)
{
    const AccessSite *site = &test->fetch.site;
    IRExpr *line = ir_word((uintptr_t)test->line);
    IRExpr *is_absent = ir_binary(out, Iop_CmpEQ64, ir_load(out, line), ir_word(0));
    IRExpr **arguments =
        mkIRExprVec_4(ir_word((uintptr_t)site->misses), ir_word(site->fetch_address),
                      ir_word(site->size), next_record);

    IR_CALL(out, describe_miss, arguments)->guard = is_absent;
    IRExpr *now = ir_add(out, ir_load(out, ir_word((uintptr_t)&clock)), 1);
    ir_store(out, ir_word((uintptr_t)&clock), now);
    ir_store(out, line, now);
}

// Each line is tested once, when the block reaches it. A miss fetches the whole instruction.
void fetches_emit(IRSB *out, LineCosts *line, const Instruction *instruction)
{
    AccessSite site = {&line->counts[EVENT_I1MR], instruction->address, instruction->length};
    uint64_t end = hierarchy_fetch_probe(hierarchy, site.fetch_address + site.size - 1);

    if (block.line_count && end == block.last_probe)
        return;
    block.last_probe = end;
    Fetch fetch = instruction_cache_describe(&hierarchy->i1, site);
    LastUse *stamps[] = {fetch.first_line, fetch.last_line};
    for (size_t i = 0; i < COUNT_OF(stamps); i++) {
        if (stamps[i] == block.last_line)
            continue;

        // Neighbouring lines may share a time for as long as they lie in different sets.
        bool advances_clock = block.line_count++ % hierarchy->i1.shape.sets == 0;
        FetchTest test = {fetch, stamps[i], &clock, advances_clock, on_miss};
        IRExpr *next_record = trace_emit_next_record(out);
        if (!tuned_emit_fetch_test(out, &test, next_record))
            emit_portable_test(out, &test, next_record);
        block.last_line = stamps[i];
    }
}
