// Allocating and freeing for the program, with the errors that can arise.
#pragma once

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/state/routines.h"

// For a size that the caller does not give.
static const uint64_t UNKNOWN_SIZE = UINT64_MAX;

// How a block is asked for, or given back. Calls take its address: a copy would be made with wide
// loads, which must wait for the narrow stores before them.
typedef struct {
    Family family;
    uint64_t size;
    uint64_t alignment; // A power of two, or zero if none is given.
} Terms;

// More than any allocator can give, yet not fishy.
static const uint64_t IMPOSSIBLE_SIZE = (uint64_t)1 << 62;

// FUNCTION is what Memcheck calls it, because suppressions name it.
ALWAYS_INLINE bool allocator_is_fishy(const char *function, const char *parameter, uint64_t value)
{
    if (USUALLY((int64_t)value >= 0))
        return false;
    errors_report_here(
        (Problem){PROBLEM_FISHY_VALUE, .size = value, .name = function, .detail = parameter});
    return true;
}

static inline bool allocator_is_bad_alignment(uint64_t alignment)
{
    if (is_power_of_two(alignment))
        return false;
    errors_report_here((Problem){PROBLEM_BAD_ALIGNMENT, .size = alignment, .detail = "power of 2"});
    return true;
}

// glibc refuses a size over PTRDIFF_MAX before it sets up a heap of its own.
static inline Outcome allocator_fail(Registers *registers)
{
    RESULT = 0;
    ARGUMENT(0) = UINT64_MAX;
    return OUTCOME_NO_MEMORY;
}

// These return 0 if memory has run out.
uint64_t allocator_allocate(Registers *registers, Frame *frame, const Terms *terms);
uint64_t allocator_allocate_zeroed(Registers *registers, Frame *frame, uint64_t size);

// Returns false if memory has run out. Sets *START to 0 if it was no block.
bool allocator_resize(Registers *registers, Frame *frame, uint64_t *start, uint64_t size);

// Resizes the block OLD, or allocates one if that is 0. With ZEROES, the bytes that it gains are
// zero. Returns 0 on any failure.
uint64_t allocator_obtain(Registers *registers, Frame *frame, uint64_t old, const Terms *terms,
                          bool zeroes);

void allocator_free(Registers *registers, Frame *frame, uint64_t start, const Terms *terms);

// For a custom allocator that frees a block of ours, which is a mismatch. False if there is none.
bool allocator_free_by_request(ThreadId thread, uint64_t start);

// Frees the live block at START, with no question of how.
void allocator_discard(uint64_t start, StackId stack);

// Zero unless a live block starts there.
Block allocator_block_at(uint64_t start);
uint64_t allocator_size_of(uint64_t start);

// The C++ library will try SIZE again through malloc, so such a block may belong to any family.
void allocator_note_failed_new(uint64_t size);
