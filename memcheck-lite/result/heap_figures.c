#include "memcheck-lite/result/heap_figures.h"

#include "memcheck-lite/result/frames.h"
#include "memcheck-lite/state/ledger.h"
#include "memcheck-lite/state/settings.h"

enum { NOTABLE_SHARE_DIVISOR = 500 };

typedef struct {
    uint64_t allocations, bytes;
} Allocated;

static Allocated inherited_total;
static ARRAY(Allocated) inherited_by_site;

void heap_figures_enter_fork_child(void)
{
    inherited_total = (Allocated){ledger_total.allocations, ledger_total.bytes_allocated};
    inherited_by_site.count = 0;
    ARRAY_FOR_EACH (stack, stacks.stacks)
        ARRAY_PUSH(inherited_by_site,
                   (Allocated){stack->usage.allocations, stack->usage.bytes_allocated});
}

static void write_inherited(Json *json, Allocated inherited)
{
    json_number(json, "inherited_allocations", inherited.allocations);
    json_number(json, "inherited_bytes_allocated", inherited.bytes);
}

void heap_figures_write_totals(Json *json)
{
    json_open(json, "heap", '{');
    json_number(json, "allocations", ledger_total.allocations);
    json_number(json, "frees", ledger_total.frees);
    json_number(json, "bytes_allocated", ledger_total.bytes_allocated);
    json_number(json, "peak_bytes", ledger_total.peak_bytes);
    json_number(json, "peak_blocks", ledger_total.peak_blocks);
    json_number(json, "live_bytes", ledger_total.live_bytes);
    json_number(json, "live_blocks", ledger_total.live_blocks);
    json_close(json, '}');
    write_inherited(json, inherited_total);
}

static bool is_notable(const SiteUsage *usage, Allocated inherited)
{
    uint64_t allocations = usage->allocations - inherited.allocations;
    uint64_t bytes = usage->bytes_allocated - inherited.bytes;
    uint64_t all_allocations = ledger_total.allocations - inherited_total.allocations;
    uint64_t all_bytes = ledger_total.bytes_allocated - inherited_total.bytes;

    return allocations && (allocations > all_allocations / NOTABLE_SHARE_DIVISOR ||
                           bytes > all_bytes / NOTABLE_SHARE_DIVISOR ||
                           usage_bytes_at_peak(&ledger_total, usage) >
                               ledger_total.peak_bytes / NOTABLE_SHARE_DIVISOR);
}

void heap_figures_write_sites(Json *json)
{
    json_open(json, "sites", '[');
    for (StackId id = 0; id < stacks.stacks.count; id++) {
        const SiteUsage *usage = &stacks.stacks.items[id].usage;
        Allocated inherited =
            id < inherited_by_site.count ? inherited_by_site.items[id] : (Allocated){0};
        if (!usage->allocations || (settings.is_result_brief && !is_notable(usage, inherited)))
            continue;
        json_open(json, NULL, '{');
        json_number(json, "allocations", usage->allocations);
        json_number(json, "bytes_allocated", usage->bytes_allocated);
        json_number(json, "peak_bytes", usage->most_live_bytes);
        json_number(json, "bytes_at_heap_peak", usage_bytes_at_peak(&ledger_total, usage));
        json_number(json, "live_bytes", usage->live_bytes);
        write_inherited(json, inherited);
        frames_write(json, "stack", unwind_context(id));
        json_close(json, '}');
    }
    json_close(json, ']');
}
