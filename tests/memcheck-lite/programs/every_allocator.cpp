// Leaks a block of each allocator, and misuses each allocator and each way of freeing, in a
// function of its own.
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <malloc.h>
#include <new>

#include <valgrind/memcheck.h>

using std::nothrow;

static const std::align_val_t LINE{64};
static void *volatile sink;

static void *with_posix_memalign(size_t alignment, size_t size)
{
    void *block;
    return posix_memalign(&block, alignment, size) ? nullptr : block;
}

static void *null()
{
    return sink = nullptr;
}

// X(name, call)
#define ALLOCATORS(X)                                         \
    X(malloc, malloc(size))                                   \
    X(calloc, calloc(1, size))                                \
    X(realloc, realloc(malloc(1), size))                      \
    X(realloc_null, realloc(null(), size))                    \
    X(reallocarray, reallocarray(malloc(1), 1, size))         \
    X(reallocarray_null, reallocarray(null(), 1, size))       \
    X(memalign, memalign(64, size))                           \
    X(aligned_alloc, aligned_alloc(64, size))                 \
    X(posix_memalign, with_posix_memalign(64, size))          \
    X(valloc, valloc(size))                                   \
    X(new_nothrow, operator new(size, nothrow))               \
    X(new_array_nothrow, operator new[](size, nothrow))       \
    X(new_aligned_nothrow, operator new(size, LINE, nothrow)) \
    X(new_array_aligned_nothrow, operator new[](size, LINE, nothrow))

// Memcheck ends the run where these would throw.
#define THROWING_ALLOCATORS(X)               \
    X(new, operator new(size))               \
    X(new_array, operator new[](size))       \
    X(new_aligned, operator new(size, LINE)) \
    X(new_array_aligned, operator new[](size, LINE))

#define DEALLOCATORS(X)                                               \
    X(free, free(block))                                              \
    X(realloc, free(realloc(block, 64)))                              \
    X(realloc_zero, free(realloc(block, 0)))                          \
    X(reallocarray, free(reallocarray(block, 1, 64)))                 \
    X(delete, operator delete(block))                                 \
    X(delete_sized, operator delete(block, 64))                       \
    X(delete_aligned, operator delete(block, LINE))                   \
    X(delete_sized_aligned, operator delete(block, 64, LINE))         \
    X(delete_nothrow, operator delete(block, nothrow))                \
    X(delete_aligned_nothrow, operator delete(block, LINE, nothrow))  \
    X(delete_array, operator delete[](block))                         \
    X(delete_array_sized, operator delete[](block, 64))               \
    X(delete_array_aligned, operator delete[](block, LINE))           \
    X(delete_array_sized_aligned, operator delete[](block, 64, LINE)) \
    X(delete_array_nothrow, operator delete[](block, nothrow))        \
    X(delete_array_aligned_nothrow, operator delete[](block, LINE, nothrow))

#define DEFINE_ALLOCATOR(name, call)       \
    extern "C" void by_##name(size_t size) \
    {                                      \
        sink = call;                       \
        sink = nullptr;                    \
    }
#define DEFINE_DEALLOCATOR(name, call)          \
    extern "C" void back_by_##name(void *block) \
    {                                           \
        call;                                   \
    }

ALLOCATORS(DEFINE_ALLOCATOR)
THROWING_ALLOCATORS(DEFINE_ALLOCATOR)
DEALLOCATORS(DEFINE_DEALLOCATOR)

#define ALLOCATE(name, call) by_##name(size);
#define FREE(name, call) back_by_##name(make());

static void allocate(size_t size)
{
    ALLOCATORS(ALLOCATE)
    if (static_cast<long>(size) >= 0) {
        THROWING_ALLOCATORS(ALLOCATE)
    }
}

static void deallocate(void *(*make)())
{
    DEALLOCATORS(FREE)
}

int main(int count, char **arguments)
{
    auto is = [&](const char *way) { return strcmp(arguments[count - 1], way) == 0; };
    size_t undefined = 64;

    VALGRIND_MAKE_MEM_UNDEFINED(&undefined, sizeof undefined);
    if (is("leak"))
        allocate(64);
    if (is("leak_in_environment"))
        return setenv("NAME", "value", 1) + putenv(strdup("OTHER=value"));
    if (is("zero"))
        allocate(0);
    if (is("fishy"))
        allocate(-64);
    if (is("undefined"))
        allocate(undefined);
    if (is("invalid"))
        deallocate([]() -> void * { return const_cast<void **>(&sink); });
    if (is("from_malloc"))
        deallocate([] { return malloc(64); });
    if (is("from_new"))
        deallocate([] { return operator new(32); });
    if (is("bad_alignment"))
        for (size_t alignment : {0, 1, 40}) {
            free(memalign(alignment, 40));
            free(aligned_alloc(alignment, 40));
            free(with_posix_memalign(alignment, 40));
        }
}
