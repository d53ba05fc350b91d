#include "memcheck-lite/native/lanes/touches.h"

#include "memcheck-lite/checks/verdicts.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/unchecked_code.h"
#include "memcheck-lite/state/values.h"
#include "memcheck-lite/uninit/accesses.h"

static bool has_judged, is_unchecked;

// Neighbouring elements, in bytes from the footprint's address.
typedef struct {
    unsigned offset, size;
} Run;

static Run take_run(Footprint *footprint)
{
    uint64_t lowest = footprint->elements & -footprint->elements;
    uint64_t run = footprint->elements & ~(footprint->elements + lowest);
    unsigned first = (unsigned)__builtin_ctzll(run);

    footprint->elements ^= run;
    return (Run){first * footprint->element_size,
                 (floor_log2(run) + 1 - first) * footprint->element_size};
}

void touches_start_instruction(uint64_t ip)
{
    is_unchecked = unchecked_code_holds(ip);
    has_judged = false;
}

static void judge(uint64_t address, uint64_t size, AccessKind kind)
{
    if (!has_judged)
        verdicts_judge(address, size, kind);
    has_judged = true;
}

// The verdicts know no load that is wider than VEX's.
static bool is_partial_load(uint64_t address, uint64_t size)
{
    if (size < WIDEST_BYTES)
        return verdicts_is_partial_load(address, size);
    return address % size == 0 && (verdicts_is_partial_load(address, size / 2) ||
                                   verdicts_is_partial_load(address + size / 2, size / 2));
}

static void read_bits(uint64_t address, uint64_t size, uint8_t *bits, Origin *origin)
{
    uint64_t defined = settings.checks_definedness ? values_defined_length(address, size) : size;

    if (defined == size)
        return;
    plane_read(&undefined_bits, address, size, bits);
    if (settings.tracks_origins && *origin == NO_ORIGIN)
        *origin = values_origin(address + defined);
}

Origin touches_load(Footprint footprint, Vector *bits)
{
    Origin origin = NO_ORIGIN;
    unsigned size = footprint.element_size;

    while (footprint.elements && !is_unchecked) {
        Run run = take_run(&footprint);

        if (USUALLY(memory_allows(footprint.address + run.offset, run.size))) {
            read_bits(footprint.address + run.offset, run.size, bits->bytes + run.offset, &origin);
            continue;
        }
        for (unsigned at = run.offset; at < run.offset + run.size; at += size) {
            uint64_t address = footprint.address + at;

            if (memory_allows(address, size) || is_partial_load(address, size))
                read_bits(address, size, bits->bytes + at, &origin);
            else
                judge(address, size, ACCESS_READ);
        }
    }
    return origin;
}

static void write_bits(uint64_t address, uint64_t size, const uint8_t *bits, Origin origin)
{
    if (!settings.checks_definedness)
        return;
    if (bytes_find_nonzero(bits, size) < size)
        values_write(address, size, bits, origin);
    else if (values_defined_length(address, size) < size)
        values_fill(address, size, 0, NO_ORIGIN);
}

void touches_store(Footprint footprint, const Vector *bits, Origin origin)
{
    unsigned size = footprint.element_size;

    while (footprint.elements) {
        Run run = take_run(&footprint);

        if (USUALLY(memory_allows(footprint.address + run.offset, run.size))) {
            write_bits(footprint.address + run.offset, run.size, bits->bytes + run.offset, origin);
            continue;
        }
        for (unsigned at = run.offset; at < run.offset + run.size; at += size) {
            uint64_t address = footprint.address + at;

            if (!memory_allows(address, size))
                judge(address, size, ACCESS_WRITE);
            if (address < USER_SPACE_END && stack_live_length(address, size))
                write_bits(address, size, bits->bytes + at, origin);
        }
    }
}

void touches_peek(Footprint footprint, Vector *contents)
{
    while (footprint.elements) {
        Run run = take_run(&footprint);
        uint64_t start = footprint.address + run.offset, last = start + run.size - 1;
        bool is_in_one_page = start / PAGE_BYTES == last / PAGE_BYTES;

        if (memory_is_readable(start) && (is_in_one_page || memory_is_readable(last)))
            bytes_move(contents->bytes + run.offset, (const uint8_t *)start, run.size);
    }
}

void touches_glance(Footprint footprint, Vector *contents, Vector *bits)
{
    unsigned size = footprint.element_size;
    Origin origin = NO_ORIGIN;

    for (uint64_t left = footprint.elements; left; left &= left - 1) {
        unsigned index = (unsigned)__builtin_ctzll(left), at = index * size;
        uint64_t address = footprint.address + at;

        if (memory_is_readable(address) && memory_is_readable(address + size - 1) &&
            memory_allows(address, size)) {
            bytes_move(contents->bytes + at, (const uint8_t *)address, size);
            read_bits(address, size, bits->bytes + at, &origin);
        } else {
            Vector ones = vector_of_ones(size);

            vector_copy_lane(bits, index, &ones, 0, size);
        }
    }
}

static void report_use(Origin origin, uint64_t size)
{
    parcel.origin = origin;
    if (!is_unchecked)
        accesses_report_use(VG_(get_IP)(VG_(get_running_tid)()), size);
}

void touches_report_address(Origin origin)
{
    report_use(origin, sizeof(Addr));
}

void touches_report_condition(Origin origin)
{
    report_use(origin, CONDITION_SIZE);
}
