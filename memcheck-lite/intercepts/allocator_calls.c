// The allocation functions of C and C++, each with its own contract.
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/errors/stock_names.h"
#include "memcheck-lite/intercepts/allocator.h"
#include "memcheck-lite/intercepts/ranges.h"
#include "memcheck-lite/state/ledger.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/compat.h"

ALWAYS_INLINE Outcome give(Registers *registers, uint64_t start)
{
    if (RARELY(!start))
        return allocator_fail(registers);
    RETURN(start);
}

ALWAYS_INLINE Outcome allocate(const char *function, Registers *registers, Frame *frame,
                               uint64_t size, uint64_t alignment)
{
    if (allocator_is_fishy(function, "size", size))
        return allocator_fail(registers);
    return give(registers,
                allocator_allocate(registers, frame, &(Terms){FAMILY_MALLOC, size, alignment}));
}

IMPLEMENT(malloc)
{
    return allocate("malloc", registers, frame, ARGUMENT(0), 0);
}

IMPLEMENT(calloc)
{
    uint64_t size;

    // To refuse a product that overflows is calloc's job, and tests of that are no errors.
    if (__builtin_mul_overflow(ARGUMENT(0), ARGUMENT(1), &size) ||
        allocator_is_fishy("calloc", "nmemb", ARGUMENT(0)) ||
        allocator_is_fishy("calloc", "size", ARGUMENT(1)))
        return allocator_fail(registers);
    return give(registers, allocator_allocate_zeroed(registers, frame, size));
}

ALWAYS_INLINE Outcome reallocate(const char *function, Registers *registers, Frame *frame,
                                 uint64_t start, uint64_t size)
{
    if (!start)
        return allocate("realloc", registers, stock_names_frame_like_malloc(frame), size, 0);
    if (RARELY(!size) && settings.show_realloc_size_zero)
        errors_report_here((Problem){PROBLEM_REALLOC_ZERO, .address = start, .name = function});
    if (RARELY(!size) && settings.realloc_zero_frees) {
        allocator_free(registers, frame, start, &(Terms){FAMILY_MALLOC, UNKNOWN_SIZE, 0});
        RETURN(NULL);
    }
    if (allocator_is_fishy("realloc", "size", size) ||
        !allocator_resize(registers, frame, &start, size))
        return allocator_fail(registers);
    RETURN(start);
}

IMPLEMENT(realloc)
{
    return reallocate("realloc", registers, frame, ARGUMENT(0), ARGUMENT(1));
}

IMPLEMENT(reallocarray)
{
    uint64_t size;

    if (__builtin_mul_overflow(ARGUMENT(1), ARGUMENT(2), &size))
        return allocator_fail(registers);
    return reallocate("reallocarray", registers, frame, ARGUMENT(0), size);
}

// Libraries disagree on what such a request returns.
static void judge_aligned_size(uint64_t size)
{
    if (!size && MEMCHECK_REPORTS_ZERO_SIZE)
        errors_report_here((Problem){.kind = PROBLEM_ZERO_SIZE});
}

// glibc rounds any alignment up to a power of two.
IMPLEMENT(memalign)
{
    uint64_t alignment = ARGUMENT(0);

    if (allocator_is_bad_alignment(alignment) && alignment)
        alignment = (uint64_t)2 << floor_log2(min_u64(alignment, IMPOSSIBLE_SIZE));
    judge_aligned_size(ARGUMENT(1));
    return allocate("memalign", registers, frame, ARGUMENT(1), alignment);
}

// Only a library in which this is not just memalign gets here, and such a library refuses.
IMPLEMENT(aligned_alloc)
{
    judge_aligned_size(ARGUMENT(1));
    if (allocator_is_bad_alignment(ARGUMENT(0)))
        return OUTCOME_RUN_ORIGINAL;
    return allocate("memalign", registers, frame, ARGUMENT(1), ARGUMENT(0));
}

IMPLEMENT(posix_memalign)
{
    UnalignedWord *result = (UnalignedWord *)ARGUMENT(0);
    Terms terms = {FAMILY_MALLOC, ARGUMENT(2), ARGUMENT(1)};

    judge_aligned_size(terms.size);
    if (!is_power_of_two(terms.alignment) || terms.alignment < sizeof(void *)) {
        errors_report_here(
            (Problem){PROBLEM_BAD_ALIGNMENT, .size = terms.alignment,
                      .detail = "non-zero, a power of 2 and a multiple of sizeof(void*)"});
        RETURN(VKI_EINVAL);
    }
    uint64_t start = allocator_is_fishy("memalign", "size", terms.size)
                         ? 0
                         : allocator_allocate(registers, frame, &terms);
    if (!start)
        RETURN(VKI_ENOMEM);
    range_check(result, sizeof *result, sizeof *result, ACCESS_WRITE);
    *result = start;
    range_define(result, sizeof *result);
    RETURN(0);
}

IMPLEMENT(valloc)
{
    return allocate("memalign", registers, frame, ARGUMENT(0), VKI_PAGE_SIZE);
}

IMPLEMENT(pvalloc)
{
    uint64_t size =
        ARGUMENT(0) < IMPOSSIBLE_SIZE ? align_up(ARGUMENT(0), VKI_PAGE_SIZE) : ARGUMENT(0);
    return allocate("memalign", registers, frame, size, VKI_PAGE_SIZE);
}

IMPLEMENT(usable_size)
{
    RETURN(allocator_size_of(ARGUMENT(0)));
}

// Both return ten fields through a pointer. The first is the heap's size, the eighth its use.
static Outcome describe_heap(Registers *registers, unsigned field_size)
{
    enum { FIELD_COUNT = 10, SIZE_FIELD = 0, USE_FIELD = 7 };
    uint8_t *fields = (uint8_t *)ARGUMENT(0);

    range_check(fields, (uint64_t)FIELD_COUNT * field_size, field_size, ACCESS_WRITE);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        uint64_t value = i == SIZE_FIELD || i == USE_FIELD ? ledger_total.live_bytes : 0;
        VG_(memcpy)(fields + i * field_size, &value, field_size);
    }
    range_define(fields, (uint64_t)FIELD_COUNT * field_size);
    RETURN(fields);
}

IMPLEMENT(mallinfo)
{
    return describe_heap(registers, sizeof(int));
}

IMPLEMENT(mallinfo2)
{
    return describe_heap(registers, sizeof(size_t));
}

// The library's own operator calls the new-handler and throws.
ALWAYS_INLINE Outcome operator_new(Registers *registers, Frame *frame, Family family,
                                   bool is_aligned)
{
    static const char *const names[][2] = {{"__builtin_new", "__builtin_new_aligned"},
                                           {"__builtin_vec_new", "__builtin_vec_new_aligned"}};
    Terms terms = {family, ARGUMENT(0), is_aligned ? ARGUMENT(1) : 0};

    if (allocator_is_fishy(names[family == FAMILY_NEW_ARRAY][is_aligned], "size", terms.size) ||
        (is_aligned && allocator_is_bad_alignment(terms.alignment))) {
        ARGUMENT(0) = IMPOSSIBLE_SIZE;
        if (is_aligned)
            ARGUMENT(1) = heap.settings.alignment;
        return OUTCOME_RUN_ORIGINAL;
    }
    uint64_t start = allocator_allocate(registers, frame, &terms);
    if (USUALLY(start))
        RETURN(start);
    allocator_note_failed_new(terms.size);
    return OUTCOME_RUN_ORIGINAL;
}

#define IMPLEMENT_NEW(name, family, is_aligned)                    \
    IMPLEMENT(name)                                                \
    {                                                              \
        return operator_new(registers, frame, family, is_aligned); \
    }

IMPLEMENT_NEW(new, FAMILY_NEW, false)
IMPLEMENT_NEW(new_array, FAMILY_NEW_ARRAY, false)
IMPLEMENT_NEW(new_aligned, FAMILY_NEW, true)
IMPLEMENT_NEW(new_array_aligned, FAMILY_NEW_ARRAY, true)

#define IMPLEMENT_FREE(name, family, size, alignment)                                     \
    IMPLEMENT(name)                                                                       \
    {                                                                                     \
        allocator_free(registers, frame, ARGUMENT(0), &(Terms){family, size, alignment}); \
        return OUTCOME_RETURN;                                                            \
    }

IMPLEMENT_FREE(free, FAMILY_MALLOC, UNKNOWN_SIZE, 0)
IMPLEMENT_FREE(free_sized, FAMILY_MALLOC, ARGUMENT(1), 0)
IMPLEMENT_FREE(free_aligned_sized, FAMILY_MALLOC, ARGUMENT(2), ARGUMENT(1))
IMPLEMENT_FREE(delete, FAMILY_NEW, UNKNOWN_SIZE, 0)
IMPLEMENT_FREE(delete_sized, FAMILY_NEW, ARGUMENT(1), 0)
IMPLEMENT_FREE(delete_aligned, FAMILY_NEW, UNKNOWN_SIZE, ARGUMENT(1))
IMPLEMENT_FREE(delete_sized_aligned, FAMILY_NEW, ARGUMENT(1), ARGUMENT(2))
IMPLEMENT_FREE(delete_array, FAMILY_NEW_ARRAY, UNKNOWN_SIZE, 0)
IMPLEMENT_FREE(delete_array_sized, FAMILY_NEW_ARRAY, ARGUMENT(1), 0)
IMPLEMENT_FREE(delete_array_aligned, FAMILY_NEW_ARRAY, UNKNOWN_SIZE, ARGUMENT(1))
IMPLEMENT_FREE(delete_array_sized_aligned, FAMILY_NEW_ARRAY, ARGUMENT(1), ARGUMENT(2))
