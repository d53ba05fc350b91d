#include "memcheck-lite/model/heuristics.h"

#include "memcheck-lite/model/pages.h"

static uint64_t word_at(uint64_t address)
{
    return *(const UnalignedWord *)address;
}

// The old libstdc++ string: length, capacity and reference count, then the characters.
static bool is_std_string(Block block, uint64_t offset, const AddressSpace *space UNUSED)
{
    if (offset != 3UL * WORD_BYTES)
        return false;
    uint64_t length = word_at(block.start), capacity = word_at(block.start + WORD_BYTES);
    return length <= capacity && capacity == block.size - offset - 1;
}

// As SQLite does: the length of the rest, then the rest.
static bool has_length_prefix(Block block, uint64_t offset, const AddressSpace *space UNUSED)
{
    return offset == WORD_BYTES && word_at(block.start) == block.size - WORD_BYTES;
}

// The number of objects that have a destructor, then the objects.
static bool is_new_array(Block block, uint64_t offset, const AddressSpace *space UNUSED)
{
    uint64_t count = offset == WORD_BYTES ? word_at(block.start) : 0;
    return count && (block.size - WORD_BYTES) % count == 0;
}

static bool is_later_base(Block block, uint64_t offset, const AddressSpace *space)
{
    return offset % WORD_BYTES == 0 && block.size - offset >= WORD_BYTES &&
           space->is_virtual_table(word_at(block.start)) &&
           space->is_virtual_table(word_at(block.start + offset));
}

// A control byte holds seven bits of a hash, or marks its bucket as empty or as deleted.
static bool has_control_bytes(const uint8_t *control, uint64_t buckets, uint64_t group)
{
    enum { DELETED = 0x80, EMPTY = 0xff };
    bool has_empty = false;

    // The first group comes again at the end. A table smaller than a group has empty bytes between.
    for (uint64_t i = 0; i < group; i++)
        if (i < buckets ? control[max_u64(buckets, group) + i] != control[i] : control[i] != EMPTY)
            return false;
    for (uint64_t i = 0; i < buckets; i++) {
        if (control[i] > DELETED && control[i] != EMPTY)
            return false;
        has_empty |= control[i] == EMPTY;
    }
    return has_empty;
}

// Rust's HashMap: a power of two of buckets, padded to a whole group of 8 or 16 bytes, then a
// control byte for each and one group more. The map points between the two.
static bool is_swiss_table(Block block, uint64_t offset, const AddressSpace *space)
{
    enum { FEWEST_BUCKETS = 4, NARROW_GROUP = 8, WIDE_GROUP = 16 };
    uint64_t control = block.start + offset;

    for (uint64_t group = NARROW_GROUP; group <= WIDE_GROUP; group *= 2) {
        uint64_t buckets = block.size - offset - group;
        if (offset % group || buckets < FEWEST_BUCKETS || buckets > offset ||
            !is_power_of_two(buckets) || offset % buckets)
            continue;
        for (uint64_t at = control; at < block.start + block.size;
             at = align_up(at + 1, PAGE_BYTES))
            if (!space->is_readable(at))
                return false;
        if (has_control_bytes((const uint8_t *)control, buckets, group))
            return true;
    }
    return false;
}

Heuristic heuristic_for(Block block, uint64_t pointer, unsigned enabled, const AddressSpace *space)
{
    static bool (*const tests[])(Block, uint64_t, const AddressSpace *) = {
        [HEURISTIC_STD_STRING] = is_std_string,   [HEURISTIC_LENGTH_64] = has_length_prefix,
        [HEURISTIC_NEW_ARRAY] = is_new_array,     [HEURISTIC_MULTIPLE_INHERITANCE] = is_later_base,
        [HEURISTIC_SWISS_TABLE] = is_swiss_table,
    };

    // A custom allocator's block may start anywhere, and so have these words on two pages.
    if (!space->is_readable(block.start) || !space->is_readable(pointer) ||
        !space->is_readable(min_u64(block.start + 2UL * WORD_BYTES, pointer)) ||
        !space->is_readable(min_u64(pointer + WORD_BYTES, block.start + block.size) - 1))
        return HEURISTIC_NONE;
    for (Heuristic heuristic = HEURISTIC_NONE + 1; heuristic < HEURISTIC_COUNT; heuristic++)
        if (enabled >> heuristic & 1 && tests[heuristic](block, pointer - block.start, space))
            return heuristic;
    return HEURISTIC_NONE;
}
