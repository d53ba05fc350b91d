#include "memcheck-lite/state/values.h"

#include "memcheck-lite/state/foreign.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/dead_end.h"
#include "plugin/refusals.h"
#include "plugin/system.h"

enum {
    ORIGIN_GRANULE = sizeof(Origin),

    // Linux's values, which Valgrind's headers lack.
    MAP_WITH_PAGES = 0x8000,
    MAP_FIXED_IF_FREE = 0x100000,
};

Plane undefined_bits;
static Plane origins;
static uint64_t chunks_mapped;
static bool are_chunks_mapped;
bool values_are_direct;

// Behind the core's back, which could not keep track of so many mappings.
static long map_chunk(uint64_t place, UWord flags)
{
    return SYSTEM_CALL(
        mmap, place, CHUNK_BYTES, VKI_PROT_READ | VKI_PROT_WRITE,
        flags | VKI_MAP_PRIVATE | VKI_MAP_ANONYMOUS | (place ? MAP_FIXED_IF_FREE : 0), (UWord)-1);
}

static void unmap_chunk(void *bytes)
{
    SYSTEM_CALL(munmap, (UWord)bytes, CHUNK_BYTES);
    chunks_mapped--;
}

static uint8_t *take_any_chunk(uint64_t start UNUSED)
{
    return host_alloc(CHUNK_BYTES);
}

// A wild address may get any chunk, because the access is about to fault.
static uint8_t *take_mapped_chunk(uint64_t start)
{
    // A pattern is about to be written all over it, and one system call beats a fault for each
    // page.
    UWord flags = plane_chunk(&undefined_bits, start)->pattern ? MAP_WITH_PAGES : 0;
    long chunk = map_chunk(values_are_direct ? start + DIRECT_BITS_OFFSET : 0, flags);

    if (chunk < 0 && values_are_direct && !memory_mapped_length(start, 1))
        chunk = map_chunk(0, flags);
    if (chunk == -VKI_ENOMEM && !values_are_direct)
        dead_end(refusals_of_own_memory());
    if (chunk < 0) {
        VG_(umsg)("Cannot map the definedness of address %#lx: %s.\n", start,
                  system_error_text((int)-chunk));
        VG_(umsg)("With --tuned-code=no it needs no particular place.\n");
        VG_(exit)(1);
    }
    chunks_mapped++;
    return (uint8_t *)chunk;
}

static uint8_t *take_chunk_of_bits(uint64_t start)
{
    uint8_t *bits = are_chunks_mapped ? take_mapped_chunk(start) : take_any_chunk(start);

    foreign_forbid_in_chunk(start, bits);
    return bits;
}

void values_start(bool is_direct)
{
    values_are_direct = is_direct;
    are_chunks_mapped = is_direct || shadow.direct;
    undefined_bits.take_chunk = take_chunk_of_bits;
    undefined_bits.give_back = are_chunks_mapped ? unmap_chunk : host_free;
    origins.take_chunk = take_any_chunk;
    origins.give_back = host_free;
}

bool values_stop_direct_for(uint64_t start, uint64_t length)
{
    uint64_t first = start - start % CHUNK_BYTES, end = align_up(start + length, CHUNK_BYTES);

    if (!values_are_direct || memory_is_vacant(first + DIRECT_BITS_OFFSET, end - first))
        return false;
    values_are_direct = false;
    return true;
}

// Linux allows a process some 65,000 mappings. Neighbours merge into one, and zeros take no memory.
bool values_map(uint64_t address)
{
    enum { MOST_SCATTERED_CHUNKS = 16 * 1024, GROUP_BYTES = 256 * CHUNK_BYTES };
    uint64_t group = address - address % GROUP_BYTES;

    if (!plane_materialise(&undefined_bits, address))
        return false;
    for (uint64_t at = group; chunks_mapped > MOST_SCATTERED_CHUNKS && at < group + GROUP_BYTES;
         at += CHUNK_BYTES)
        if (!plane_chunk(&undefined_bits, at)->pattern)
            plane_materialise(&undefined_bits, at);
    return true;
}

void values_set_origin(uint64_t start, uint64_t length, Origin origin)
{
    uint64_t first = start - start % ORIGIN_GRANULE;

    if (length)
        plane_fill(&origins, first, align_up(start + length, ORIGIN_GRANULE) - first, origin);
}

Origin values_origin(uint64_t address)
{
    uint64_t first = address - address % ORIGIN_GRANULE;
    const Origin *present = (const Origin *)plane_bytes(&origins, first, sizeof *present);
    Origin origin;

    if (USUALLY(present))
        return *present;
    plane_read(&origins, first, sizeof origin, (uint8_t *)&origin);
    return origin;
}

ALWAYS_INLINE void fill(uint64_t start, uint64_t length, uint8_t bits)
{
    uint8_t *present = values_together(start, length);

    if (USUALLY(present))
        bytes_fill(present, bits, length);
    else if (settings.checks_accesses)
        plane_fill(&undefined_bits, start, length, bits * (uint32_t)BYTE_REPEATER);
}

void values_reset(uint64_t start, uint64_t length)
{
    fill(start, length, 0);
}

void values_poison(uint64_t start, uint64_t length, Origin origin)
{
    fill(start, length, ALL_UNDEFINED);
    if (origin)
        values_set_origin(start, length, origin);
}

void values_poison_chunk(uint64_t start)
{
    Chunk *chunk = plane_chunk(&undefined_bits, start);

    if (!chunk->bytes)
        return;
    undefined_bits.give_back(chunk->bytes);
    *chunk = (Chunk){NULL, ALL_UNDEFINED * (uint32_t)BYTE_REPEATER};
    plane_forget_recent(&undefined_bits);
}

// Returns false if it has left the range, which is whole pages of one chunk, to the caller.
static bool share_set_bits(uint64_t start, uint64_t length)
{
    if (!shadow.direct || !length)
        return false;
    plane_materialise(&undefined_bits, start);
    return pages_replace_shadow((uintptr_t)plane_bytes(&undefined_bits, start, length), length,
                                true);
}

// A whole chunk is a pattern anyway.
void values_poison_sparsely(uint64_t start, uint64_t length)
{
    uint64_t end = start + length, pages_end = max_u64(start, end - end % PAGE_BYTES);
    uint64_t first_whole = min_u64(align_up(start, CHUNK_BYTES), pages_end);
    uint64_t last_partial = max_u64(first_whole, end - end % CHUNK_BYTES);

    if (!share_set_bits(start, first_whole - start))
        values_poison(start, first_whole - start, NO_ORIGIN);
    values_poison(first_whole, last_partial - first_whole, NO_ORIGIN);
    if (!share_set_bits(last_partial, pages_end - last_partial))
        values_poison(last_partial, pages_end - last_partial, NO_ORIGIN);
    values_poison(pages_end, end - pages_end, NO_ORIGIN);
}

// For each forbidden byte from START on, sets the bits of its counterpart from TARGET on.
static NEVER_INLINE void set_where_forbidden(uint64_t start, uint64_t length, uint64_t target,
                                             uint8_t bits)
{
    for (uint64_t at = 0; (at += shadow_allowed_length(&shadow, start + at, length - at)) < length;
         at++)
        plane_write(&undefined_bits, target + at, 1, &bits);
}

// Forbidden bytes are among the undefined ones, which are quicker to find in a vast range.
void values_define_forbidden(uint64_t start, uint64_t length)
{
    for (uint64_t at = 0; (at += values_defined_length(start + at, length - at)) < length;) {
        uint64_t piece = min_u64(length - at, PAGE_BYTES);
        set_where_forbidden(start + at, piece, start + at, 0);
        at += piece;
    }
}

ALWAYS_INLINE void keep_forbidden_undefined(uint64_t start, uint64_t length)
{
    if (RARELY(!shadow_allows(&shadow, start, length)) && settings.checks_accesses)
        set_where_forbidden(start, length, start, ALL_UNDEFINED);
}

void values_fill(uint64_t start, uint64_t length, uint8_t bits, Origin origin)
{
    fill(start, length, bits);
    keep_forbidden_undefined(start, length);
    if (bits && settings.tracks_origins)
        values_set_origin(start, length, origin);
}

// Only the groups with undefined bytes get the origin: the others may have one for a neighbour.
void values_write(uint64_t start, uint64_t length, const uint8_t *bits, Origin origin)
{
    plane_write(&undefined_bits, start, length, bits);
    keep_forbidden_undefined(start, length);
    for (uint64_t at = 0; settings.tracks_origins && at < length; at++)
        if (bits[at] && (!at || !bits[at - 1] || (start + at) % ORIGIN_GRANULE == 0))
            values_set_origin(start + at, 1, origin);
}

// The bits are at TO already. In the order of memmove, as the ranges may overlap.
static void copy_origins(uint64_t to, uint64_t from, uint64_t length)
{
    uint64_t first = values_defined_length(to, length);
    bool goes_backwards = to - from < length;

    if ((to - from) % ORIGIN_GRANULE == 0 && (to + length) % ORIGIN_GRANULE == 0) {
        uint64_t inner = min_u64(align_up(to + first, ORIGIN_GRANULE) - to, length);
        Origin leading = values_origin(from + first);
        plane_copy(&origins, to + inner, from + inner, length - inner);
        values_set_origin(to + first, inner - first, leading);
        return;
    }
    for (uint64_t step = first; step < length; step++) {
        uint64_t at = goes_backwards ? length - 1 - (step - first) : step;
        if (values_bits(to + at))
            values_set_origin(to + at, 1, values_origin(from + at));
    }
}

void values_move(uint64_t to, uint64_t from, uint64_t length)
{
    uint8_t *target = plane_bytes(&undefined_bits, to, length);
    const uint8_t *source = plane_bytes(&undefined_bits, from, length);

    if (USUALLY(target && source))
        bytes_move(target, source, length);
    else
        plane_copy(&undefined_bits, to, from, length);
    if (settings.tracks_origins)
        copy_origins(to, from, length);
}

void values_copy(uint64_t to, uint64_t from, uint64_t length)
{
    values_move(to, from, length);
    if (RARELY(!shadow_allows(&shadow, from, length)))
        set_where_forbidden(from, length, to, 0);
    keep_forbidden_undefined(to, length);
}

// A short range is the program's own access, for which the chunk must show what is Valgrind's.
uint64_t values_search_defined_length(uint64_t start, uint64_t length)
{
    if (!settings.checks_accesses)
        return length;
    if (length && length <= PAGE_BYTES && !values_bits(start))
        values_map(start);
    return plane_zero_length(&undefined_bits, start, length);
}

uint64_t values_poisoned_length_before(uint64_t end, uint64_t limit)
{
    uint64_t run = 0;

    while (run < limit) {
        uint64_t piece = min_u64((end - run - 1) % CHUNK_BYTES + 1, limit - run);
        const uint8_t *bits = plane_bytes(&undefined_bits, end - run - piece, piece);
        uint64_t found = bits ? bytes_run_before(bits + piece, ALL_UNDEFINED, piece)
                              : piece * (values_bits(end - run - 1) == ALL_UNDEFINED);
        run += found;
        if (found < piece)
            break;
    }
    return run;
}

bool values_word_is_defined(uint64_t address)
{
    return values_defined_length(address, sizeof(uint64_t)) == sizeof(uint64_t);
}
