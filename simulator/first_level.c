#include "simulator/first_level.h"

#include "base/host.h"

enum { ENTRIES_PER_LINE = 8, FIXED_ENTRY_COUNT = 1 << 15, MOST_ADDED_BITS = 4 };

// Lines contend too much if so many searches take less than so much time each.
enum { CONTESTS_PER_REVIEW = 1 << 14, TOLERABLE_TIME_PER_CONTEST = 100 };

void first_level_init(FirstLevel *cache, const Geometry *geometry, EntryPolicy policy)
{
    cache->shape = geometry_shape(geometry);
    size_t slots = 1 + shape_slots(&cache->shape), entries = FIXED_ENTRY_COUNT;

    if (policy == ENTRIES_MAY_MOVE) {
        size_t lines = slots - 1, bits_of_lines = floor_log2(2 * lines - 1); // Rounded up.
        entries = min_u64(entries, (size_t)ENTRIES_PER_LINE << bits_of_lines);
        cache->spare_bits = MOST_ADDED_BITS;
    }
    cache->entry_mask = (uint32_t)(entries - 1) << RESIDENT_SIZE_BITS;
    cache->slots = host_alloc(slots * sizeof(Resident *));
    void *aside_memory = host_alloc((slots + 1) * sizeof(Resident));
    cache->asides = (Resident *)align_up((uintptr_t)aside_memory, sizeof(Resident));
    for (size_t slot = 0; slot < slots; slot++)
        cache->slots[slot] = &cache->asides[slot];
    first_level_vacate(cache, cache->table);
}

static void move(FirstLevel *cache, Resident *to, Resident *from)
{
    *to = (Resident){from->start, from->last_use, from->used_parts, from->slot, to->lines_aside};
    cache->slots[to->slot] = to;
    first_level_vacate(cache, from);
}

void first_level_set_aside(FirstLevel *cache, Resident *entry)
{
    entry->lines_aside++;
    move(cache, &cache->asides[entry->slot], entry);
}

// LINE's entry must be free.
static bool take_back(FirstLevel *cache, uint64_t line)
{
    Resident *aside = cache->asides + 1 + shape_set(&cache->shape, line) * cache->shape.ways;
    Resident *entry = first_level_entry(cache, line);

    for (const Resident *end = aside + cache->shape.ways; aside < end; aside++) {
        if (aside->start == line << cache->shape.line_bits && aside->slot) {
            entry->lines_aside--;
            move(cache, entry, aside);
            return true;
        }
    }
    return false;
}

static void count_lines_aside(FirstLevel *cache, int step)
{
    for (size_t slot = 1; slot <= shape_slots(&cache->shape); slot++) {
        const Resident *aside = &cache->asides[slot];
        if (aside->slot)
            first_level_entry(cache, aside->start >> cache->shape.line_bits)->lines_aside += step;
    }
}

// Sets all lines aside, from where each comes back to its new entry.
static void add_index_bit(FirstLevel *cache, uint64_t bit)
{
    for (size_t slot = 1; slot <= shape_slots(&cache->shape); slot++)
        if (cache->slots[slot] != &cache->asides[slot])
            first_level_set_aside(cache, cache->slots[slot]);
    count_lines_aside(cache, -1);
    cache->entry_mask |= (uint32_t)bit << RESIDENT_SIZE_BITS;
    cache->spare_bits--;
    count_lines_aside(cache, 1);
}

// LINE has just won its entry back from RIVAL, which was last used at NOW.
static void note_contest(FirstLevel *cache, uint64_t line, uint64_t rival, uint64_t now)
{
    if (++cache->contests % CONTESTS_PER_REVIEW)
        return;
    int64_t time = (int64_t)(now - cache->first_contest_time);
    uint64_t telling_bit = (line ^ rival) & -(line ^ rival);

    cache->first_contest_time = now;
    if (time < (int64_t)CONTESTS_PER_REVIEW * TOLERABLE_TIME_PER_CONTEST && cache->spare_bits &&
        telling_bit < FIRST_LEVEL_TABLE_SIZE) {
        add_index_bit(cache, telling_bit);
        take_back(cache, line);
    }
}

bool first_level_search(FirstLevel *cache, uint64_t line)
{
    Resident *entry = first_level_entry(cache, line), rival = *entry;

    if (rival.slot)
        first_level_set_aside(cache, entry);
    if (!rival.lines_aside || !take_back(cache, line))
        return false;
    if (rival.slot)
        note_contest(cache, line, rival.start >> cache->shape.line_bits, rival.last_use);
    return true;
}
