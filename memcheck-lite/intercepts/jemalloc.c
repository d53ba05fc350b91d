// jemalloc's own calls. A block is exactly as large as was asked for, and all of them say so.
#include "base/text.h"
#include "memcheck-lite/intercepts/allocator.h"
#include "memcheck-lite/intercepts/groups.h"

enum { ALIGNMENT_MASK = 0x3f, FLAG_ZERO = 0x40, ARENA_SHIFT = 20 };

static uint64_t alignment_in(uint64_t flags)
{
    return flags & ALIGNMENT_MASK ? (uint64_t)1 << (flags & ALIGNMENT_MASK) : 0;
}

// The flags hold an arena's number plus one, which is the name of its group.
static uint64_t obtain(Registers *registers, Frame *frame, uint64_t old, uint64_t size,
                       uint32_t flags)
{
    Terms terms = {FAMILY_MALLOC, size, alignment_in(flags)};
    uint64_t start = allocator_obtain(registers, frame, old, &terms, flags & FLAG_ZERO);

    if (start && flags >> ARENA_SHIFT)
        groups_add(flags >> ARENA_SHIFT, VG_INVALID_THREADID, start);
    return start;
}

IMPLEMENT(mallocx)
{
    RETURN(obtain(registers, frame, 0, ARGUMENT(0), (uint32_t)ARGUMENT(1)));
}

IMPLEMENT(rallocx)
{
    RETURN(obtain(registers, frame, ARGUMENT(0), ARGUMENT(1), (uint32_t)ARGUMENT(2)));
}

IMPLEMENT(nallocx)
{
    RETURN((int64_t)ARGUMENT(0) < 0 ? 0 : ARGUMENT(0));
}

// jemalloc has four classes for each doubling of the size.
static uint64_t size_class(uint64_t size, uint64_t alignment)
{
    enum { QUANTUM = 16, CLASS_BITS = 2 };

    size = align_up(max_u64(size, 1), max_u64(alignment, QUANTUM));
    return align_up(size, (uint64_t)1 << (floor_log2(max_u64(size - 1, QUANTUM)) - CLASS_BITS));
}

// Any size of the block's class will do.
IMPLEMENT(sdallocx)
{
    uint64_t start = ARGUMENT(0), size = ARGUMENT(1), alignment = alignment_in(ARGUMENT(2));
    bool fits = size_class(size, alignment) == size_class(allocator_size_of(start), alignment);

    allocator_free(registers, frame, start, &(Terms){FAMILY_MALLOC, fits ? UNKNOWN_SIZE : size, 0});
    return OUTCOME_RETURN;
}

IMPLEMENT(mallctl)
{
    enum { LONGEST_NAME = 32 };
    char name[LONGEST_NAME] = "";
    uint64_t arena;

    for (uint64_t at = ARGUMENT(0), length = 0; length < LONGEST_NAME - 1; at++)
        if (!VG_(am_is_valid_for_client)(at, 1, VKI_PROT_READ) ||
            !(name[length++] = *(const char *)at))
            break;
    const char *rest = text_after(name, "arena.");
    if (rest && text_read_number(&rest, &arena) && text_is_among(rest, TEXTS(".reset", ".destroy")))
        groups_destroy(arena + 1);
    return OUTCOME_RUN_ORIGINAL;
}
