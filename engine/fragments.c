#include "engine/fragments.h"

#include "base/array.h"
#include "base/map.h"
#include "engine/counts.h"
#include "engine/memory.h"

enum { PAGE_SHIFT = 12 };

// Each of its parts ends where that of the next fragment starts.
typedef struct {
    CacheAddress code;
    BlockNumber first_block;
    uint32_t first_definition;
    bool is_discarded;
} Fragment;

typedef struct {
    uint32_t fragment;
    uint32_t previous; // Of the same page. From 1.
} Dependence;

static ARRAY(Fragment) fragments;
static ARRAY(EntryNumber) definitions;
static ARRAY(Dependence) dependences;
static Map last_dependences; // By page.
static uint64_t last_page, generation;

static Fragment next_fragment(void)
{
    return (Fragment){cache_address(memory_hot.next), counts_next_block(),
                      .first_definition = (uint32_t)definitions.count};
}

void fragments_begin(void)
{
    ARRAY_PUSH(fragments, next_fragment());
    last_page = UINT64_MAX;
}

static void depend_on_page(uint64_t page)
{
    uint32_t fragment = (uint32_t)fragments.count - 1;
    uint32_t previous = (uint32_t)(uintptr_t)map_get(&last_dependences, page, 0);

    last_page = page;
    if (previous && dependences.items[previous - 1].fragment == fragment)
        return;
    ARRAY_PUSH(dependences, (Dependence){fragment, previous});
    map_put(&last_dependences, page, 0, (void *)dependences.count);
}

void fragment_depend_on(uint64_t start, uint64_t end)
{
    for (uint64_t page = start >> PAGE_SHIFT; page <= (end - 1) >> PAGE_SHIFT; page++)
        if (page != last_page)
            depend_on_page(page);
}

void fragment_define(uint64_t address, Way way, const uint8_t *code, NearJump mismatch)
{
    ARRAY_PUSH(definitions, entries_define(address, way, code, mismatch));
}

static void discard(size_t index)
{
    Fragment *fragment = &fragments.items[index];
    Fragment end = index + 1 < fragments.count ? fragment[1] : next_fragment();

    if (fragment->is_discarded)
        return;
    fragment->is_discarded = true;
    generation++;
    counts_retire(fragment->first_block, end.first_block);
    for (size_t i = fragment->first_definition; i < end.first_definition; i++)
        entries_undefine(definitions.items[i], cache_pointer(fragment->code),
                         cache_pointer(end.code), fragments_discard_code);
}

void fragments_discard_code(const uint8_t *code)
{
    size_t low = 0, high = fragments.count;

    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        *(fragments.items[middle].code <= cache_address(code) ? &low : &high) = middle;
    }
    discard(low);
}

static void discard_dependents(const void *last_dependence)
{
    for (uint32_t number = (uint32_t)(uintptr_t)last_dependence; number;
         number = dependences.items[number - 1].previous)
        discard(dependences.items[number - 1].fragment);
}

void fragments_discard_range(uint64_t start, uint64_t length)
{
    uint64_t first = start >> PAGE_SHIFT;
    uint64_t count = ((start + min_u64(length - 1, ~start)) >> PAGE_SHIFT) - first + 1;

    if (count <= last_dependences.capacity) {
        for (uint64_t page = first; page < first + count; page++)
            discard_dependents(map_remove(&last_dependences, page, 0));
        return;
    }
    MAP_FOR_EACH (page, last_dependences)
        if (page->first - first < count)
            discard_dependents(page->value);
    map_remove_range(&last_dependences, first, count);
}

void fragments_reset(void)
{
    fragments.count = definitions.count = dependences.count = 0;
    map_free(&last_dependences);
    generation++;
}

uint64_t fragments_generation(void)
{
    return generation;
}
