// mimalloc's own calls, mixed with the standard ones. With an argument, also faults.
#include <cassert>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mimalloc.h>
#include <thread>
#include <vector>

static volatile size_t too_much = size_t(1) << 60;

// Writes all of a block, and checks that so many of its first bytes were zero.
static void *use(void *block, size_t size, size_t zeros = 0, size_t alignment = 8)
{
    assert(block && uintptr_t(block) % alignment == 0 && mi_usable_size(block) >= size);
    for (size_t i = 0; i < zeros; i++)
        assert(!static_cast<char *>(block)[i]);
    return memset(block, 0, mi_usable_size(block));
}

static void plain()
{
    void *block;

    free(use(mi_malloc(10), 10));
    mi_free(use(malloc(10), mi_good_size(10)));
    mi_cfree(use(mi_zalloc_small(24), 24, 24));
    mi_cfree(&block);
    mi_free_size(use(mi_mallocn(3, 7), 21), 21);
    mi_free_aligned(use(mi_calloc_aligned(3, 7, 128), 21, 21, 128), 128);
    mi_free(use(mi_rezalloc_aligned(use(mi_malloc_aligned(9, 64), 9), 900, 64), 900, 900, 64));
    mi_free(use(mi_recalloc_aligned_at(mi_zalloc(8), 5, 8, 32, 64), 40, 40, 32));
    mi_free(use(mi_reallocf(mi_memalign(256, 5), 50), 50));
    mi_free(use(mi_valloc(5), 5, 0, 4096));
    assert(!mi_posix_memalign(&block, 64, 10) && !mi_reallocarr(&block, 4, 5));
    assert(mi_expand(block, 20) == block && !mi_expand(block, 2000));
    assert(mi_is_in_heap_region(block) && mi_check_owned(block));
    errno = 0;
    assert(!mi_realloc(block, too_much) && errno == ENOMEM && !mi_calloc(too_much, too_much));
    assert(!mi_reallocf(block, too_much));

    char *skewed = static_cast<char *>(mi_malloc_aligned_at(40, 64, 8));
    assert(uintptr_t(skewed + 8) % 64 == 0);
    mi_free(use(mi_realloc_aligned_at(skewed, 400, 64, 8), 400));

    for (char *text : {mi_strdup("/"), mi_strndup("/tmp", 1), mi_realpath("/.", nullptr)}) {
        assert(!strcmp(text, "/"));
        mi_free(text);
    }
    delete static_cast<char *>(mi_new(1));
    mi_free(new char[5]);
    assert(!mi_new_nothrow(too_much));
    std::vector<int, mi_stl_allocator<int>>(1000).push_back(1);
    mi_collect(true);
}

static void heaps()
{
    mi_heap_t *doomed = mi_heap_new(), *merged = mi_heap_new();
    void *kept = use(mi_heap_calloc(merged, 3, 5), 15, 15);

    use(mi_heap_recalloc_aligned_at(doomed, mi_heap_zalloc(doomed, 8), 5, 8, 32, 0), 40, 40, 32);
    mi_free(mi_heap_strdup(doomed, "freed by itself"));
    assert(mi_heap_contains_block(merged, kept) && !mi_heap_contains_block(doomed, kept));

    mi_heap_t *first = mi_heap_set_default(doomed);
    assert(mi_heap_check_owned(doomed, use(malloc(30), 30)));
    mi_heap_set_default(first);
    void *outside = mi_malloc(16);

    mi_heap_delete(merged);
    mi_heap_destroy(doomed);
    assert(mi_heap_contains_block(mi_heap_get_backing(), kept));
    mi_free(use(kept, 15));
    mi_free(use(outside, 16));
}

// A thread's heaps are deleted when it ends, and later ones take their addresses.
static void threads()
{
    void *kept;

    std::thread([&] { kept = mi_heap_malloc(mi_heap_new(), 10); }).join();
    std::thread(heaps).join();
    mi_free(use(kept, 10));
}

extern "C" void overflow()
{
    char *block = static_cast<char *>(mi_malloc_aligned(10, 32));

    block[10] = 1;
    mi_free(block);
}

extern "C" void use_destroyed()
{
    mi_heap_t *heap = mi_heap_new();
    char *block = static_cast<char *>(mi_heap_malloc(heap, 10));

    mi_heap_destroy(heap);
    block[0] = 1;
}

extern "C" void use_unset()
{
    char *block = static_cast<char *>(mi_malloc_small(10));

    if (block[9] == 'x')
        puts("x");
    mi_free(block);
}

extern "C" void free_wrongly()
{
    void *block = mi_zalloc(10);

    mi_free(block);
    mi_free(block);
    mi_free(&block);
}

extern "C" void leak()
{
    mi_heap_t *heap = mi_heap_new();

    mi_heap_malloc(heap, 33);
    mi_heap_delete(heap);
}

int main(int count, char **)
{
    plain();
    heaps();
    threads();
    if (count > 1) {
        overflow();
        use_destroyed();
        use_unset();
        free_wrongly();
        leak();
    }
}
