#include "engine/translate.h"

#include "engine/blocks.h"
#include "engine/fragments.h"
#include "engine/predictions.h"
#include "engine/reader.h"
#include "engine/runs.h"
#include "engine/transfers.h"

static uint64_t blocks_in_earlier_caches, overflows;

void translate_empty_cache(void)
{
    blocks_in_earlier_caches += counts_next_block();
    counts_reset();
    memory_reset();
    entries_reset();
    fragments_reset();
    marks_reset();
    predictions_reset();
    blocks_reset();
}

EngineTotals engine_totals(void)
{
    return (EngineTotals){counts_instructions_run(), blocks_in_earlier_caches + counts_next_block(),
                          overflows};
}

// Code after a call often makes another, or returns, with flags that may be live all along. Unless
// something else leads there, it takes them over saved, and has no plain way.
static bool keeps_loans(const CodeWriter *writer, const Run *run, uint64_t address)
{
    return writer->place.loans.has_saved_flags && !reader_code_may_change() &&
           !entries_know(address) && !run_leads_to(run, address) && reader_live_flags(address);
}

static void write_run(CodeWriter *writer, const Run *run, Way first_way)
{
    uint64_t address = run->instructions->address;

    for (size_t first = 0; first < run->count;) {
        EngineBlock block = run_block(run, first);
        if (!first || !keeps_loans(writer, run, address)) {
            writer_settle_for(writer, address);
            writer->spilled = 0;
            fragment_define(address, first ? WAY_PLAIN : first_way, memory_hot.next, NULL);
        }
        if (!block_write(writer, &block))
            return;
        first += block.count;
        address = decoded_end(block_own_end(&block));
    }
    transfer_jump(writer, address);
}

// Writes nothing if it finds that the cache must be emptied first.
static void write_fragment(uint64_t address, Way way, Way inner_way)
{
    static Run run;
    CodeWriter writer = {.out = &memory_hot};
    bool is_new = !entries_code(address, inner_way);

    fragments_begin();
    fragment_depend_on(address, address + 1);
    if (is_new)
        run_gather(&run, address);

    // The code so far moves no more than 256 bits of the clock's register.
    if (is_new && run.uses_avx512 && !engine_has_avx512_state) {
        engine_has_avx512_state = true;
        translate_empty_cache();
        return;
    }
    if (way != inner_way)
        transfer_arrive(&writer, address, way);
    if (is_new)
        write_run(&writer, &run, inner_way);
    else
        transfer_jump(&writer, address);
}

const uint8_t *translate(uint64_t address, Way way)
{
    Way inner_way = way == WAY_UNREDIRECTED ? way : WAY_PLAIN;

    while (!entries_code(address, way) || !entries_code(address, inner_way)) {
        if (!reader_start(address))
            return NULL;
        if (!memory_has_room() || counts_next_block() + LONGEST_RUN > MOST_BLOCKS) {
            overflows++;
            translate_empty_cache();
        }
        write_fragment(address, entries_code(address, way) ? inner_way : way, inner_way);
    }
    if (way < TABLE_COUNT)
        entries_publish(address, way);
    return entries_code(address, inner_way);
}
