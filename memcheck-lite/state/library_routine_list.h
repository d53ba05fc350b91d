// The own functions of jemalloc and mimalloc that the tool replaces or watches. See routine_list.h.
#pragma once

// X(symbol, implementation, flags, arguments)
// An argument is a block, a number of bytes, or an int of flags.
#define JEMALLOC_ROUTINES(X)                    \
    X(mallocx, mallocx, READS, "ni")            \
    X(rallocx, rallocx, READS, "bni")           \
    X(xallocx, usable_size, READS, "bnni")      \
    X(sallocx, usable_size, READS, "bi")        \
    X(dallocx, free, HAS_NO_RESULT, "bi")       \
    X(sdallocx, sdallocx, HAS_NO_RESULT, "bni") \
    X(nallocx, nallocx, READS, "ni")

// X(symbol, implementation)
#define JEMALLOC_PRELUDES(X) X(mallctl, mallctl)

// A function that also exists with a heap as its first argument.
#define WITH_HEAP(X, name, implementation, flags, arguments) \
    X(mi_##name, implementation, flags, arguments)           \
    X(mi_heap_##name, implementation, flags, "h" arguments)

// One that also exists with an alignment, and with an offset at which that holds.
#define WITH_ALIGNMENT(X, name, flags, arguments)                \
    WITH_HEAP(X, name, mi_alloc, flags, arguments)               \
    WITH_HEAP(X, name##_aligned, mi_alloc, flags, arguments "a") \
    WITH_HEAP(X, name##_aligned_at, mi_alloc, flags, arguments "ao")

// An argument is a heap, a thread's part of a heap, a block, a count of items, a number of bytes,
// an alignment, an offset, a pointer, or a place for the new or the old Size. The names without mi_
// are those by which mimalloc stands in for other allocators.
#define MIMALLOC_ROUTINES(X)                                  \
    WITH_ALIGNMENT(X, malloc, READS, "n")                     \
    WITH_ALIGNMENT(X, zalloc, ZEROES, "n")                    \
    WITH_ALIGNMENT(X, calloc, ZEROES, "kn")                   \
    WITH_ALIGNMENT(X, realloc, READS, "bn")                   \
    WITH_ALIGNMENT(X, rezalloc, ZEROES, "bn")                 \
    WITH_ALIGNMENT(X, recalloc, ZEROES, "bkn")                \
    WITH_HEAP(X, malloc_small, mi_alloc, READS, "n")          \
    WITH_HEAP(X, zalloc_small, mi_alloc, ZEROES, "n")         \
    WITH_HEAP(X, mallocn, mi_alloc, READS, "kn")              \
    WITH_HEAP(X, reallocn, mi_alloc, READS, "bkn")            \
    WITH_HEAP(X, reallocf, mi_alloc, FREES_ANYWAY, "bn")      \
    WITH_HEAP(X, strdup, mi_strdup, READS, "p")               \
    WITH_HEAP(X, strndup, mi_strdup, READS, "pn")             \
    X(mi_mbsdup, mi_strdup, READS, "p")                       \
    X(mi_memalign, mi_alloc, READS, "an")                     \
    X(mi_aligned_alloc, mi_alloc, READS, "an")                \
    X(mi_reallocarray, mi_alloc, READS, "bkn")                \
    X(mi_aligned_recalloc, mi_alloc, ZEROES, "bkna")          \
    X(mi_aligned_offset_recalloc, mi_alloc, ZEROES, "bknao")  \
    X(mi_new, mi_alloc, IS_NEW, "n")                          \
    X(mi_new_nothrow, mi_alloc, IS_NEW, "n")                  \
    X(mi_new_aligned, mi_alloc, IS_NEW, "na")                 \
    X(mi_new_aligned_nothrow, mi_alloc, IS_NEW, "na")         \
    X(mi_new_n, mi_alloc, IS_NEW, "kn")                       \
    X(mi_new_realloc, mi_alloc, IS_NEW, "bn")                 \
    X(mi_new_reallocn, mi_alloc, IS_NEW, "bkn")               \
    X(mi_heap_alloc_new, mi_alloc, IS_NEW, "hn")              \
    X(mi_heap_alloc_new_n, mi_alloc, IS_NEW, "hkn")           \
    X(mi_theap_malloc, mi_alloc, READS, "tn")                 \
    X(mi_theap_malloc_small, mi_alloc, READS, "tn")           \
    X(mi_theap_malloc_aligned, mi_alloc, READS, "tna")        \
    X(mi_theap_zalloc, mi_alloc, ZEROES, "tn")                \
    X(mi_theap_zalloc_small, mi_alloc, ZEROES, "tn")          \
    X(mi_theap_calloc, mi_alloc, ZEROES, "tkn")               \
    X(mi_theap_realloc, mi_alloc, READS, "tbn")               \
    X(mi_umalloc, mi_alloc, READS, "ns")                      \
    X(mi_umalloc_small, mi_alloc, READS, "ns")                \
    X(mi_umalloc_aligned, mi_alloc, READS, "nas")             \
    X(mi_uzalloc_small, mi_alloc, ZEROES, "ns")               \
    X(mi_uzalloc_aligned, mi_alloc, ZEROES, "nas")            \
    X(mi_ucalloc, mi_alloc, ZEROES, "kns")                    \
    X(mi_urealloc, mi_alloc, READS, "bnSs")                   \
    X(mi_posix_memalign, posix_memalign, READS, "bnn")        \
    X(mi_valloc, valloc, READS, "n")                          \
    X(mi_pvalloc, pvalloc, READS, "n")                        \
    X(mi_reallocarr, mi_reallocarr, READS, "pkn")             \
    X(mi_free, mi_free, HAS_NO_RESULT, "b")                   \
    X(mi_free_size, mi_free, HAS_NO_RESULT, "bn")             \
    X(mi_free_aligned, mi_free, HAS_NO_RESULT, "ba")          \
    X(mi_free_size_aligned, mi_free, HAS_NO_RESULT, "bna")    \
    X(mi_free_small, mi_free, HAS_NO_RESULT, "b")             \
    X(mi_ufree, mi_ufree, HAS_NO_RESULT, "bS")                \
    X(mi_cfree, mi_cfree, HAS_NO_RESULT, "b")                 \
    X(mi_expand, mi_expand, READS, "bn")                      \
    X(mi__expand, mi_expand, READS, "bn")                     \
    X(mi_usable_size, mi_usable_size, READS, "b")             \
    X(mi_malloc_size, mi_usable_size, READS, "b")             \
    X(mi_malloc_usable_size, mi_usable_size, READS, "b")      \
    X(mi_good_size, mi_good_size, READS, "n")                 \
    X(mi_malloc_good_size, mi_good_size, READS, "n")          \
    X(mi_is_in_heap_region, mi_is_in_heap_region, READS, "b") \
    X(mi_any_heap_contains, mi_is_in_heap_region, READS, "b") \
    X(mi_heap_of, mi_heap_of, READS, "b")                     \
    X(mi_heap_contains, mi_owns, READS, "hb")                 \
    X(mi_check_owned, mi_owns, READS, "b")                    \
    X(mi_heap_check_owned, mi_owns, READS, "hb")              \
    X(mi_heap_contains_block, mi_owns, READS, "hb")           \
    X(_aligned_malloc, mi_alloc, READS, "an")                 \
    X(malloc_good_size, mi_good_size, READS, "n")             \
    X(reallocarr, mi_reallocarr, READS, "pkn")                \
    X(vfree, mi_free, HAS_NO_RESULT, "b")

#define MIMALLOC_PRELUDES(X)                      \
    X(mi_heap_set_default, mi_heap_set_default)   \
    X(mi_theap_set_default, mi_theap_set_default) \
    X(mi_heap_theap, mi_heap_theap)               \
    X(mi_heap_delete, mi_heap_delete)             \
    X(mi_heap_destroy, mi_heap_destroy)           \
    X(mi_heap_visit_blocks, mi_heap_visit)        \
    X(mi_theap_visit_blocks, mi_heap_visit)       \
    X(mi_heap_new, mi_own_work)                   \
    X(mi_heap_new_ex, mi_own_work)                \
    X(mi_heap_new_in_arena, mi_own_work)          \
    X(mi_realpath, mi_own_work)                   \
    X(mi_heap_realpath, mi_own_work)              \
    X(mi_wcsdup, mi_own_work)                     \
    X(mi_dupenv_s, mi_own_work)                   \
    X(_mi_malloc_generic, mi_own_work)
