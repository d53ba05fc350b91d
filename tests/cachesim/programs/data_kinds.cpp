// Reads one byte of each of 1,024 lines of many kinds of data, with a cold D1.
#include <cstdlib>
#include <new>
#include <sys/mman.h>
#include <thread>
#include <vector>

enum { LINES = 1024, SIZE = LINES * 64 };

char first_table[SIZE], second_table[SIZE];
static volatile char sweep[SIZE];

extern "C" __attribute__((noinline)) void walk(const void *data)
{
    for (long i = 0; i < SIZE; i += 64)
#ifdef __aarch64__
        __asm__ volatile("ldrb w9, %0" : : "m"(static_cast<const char *>(data)[i]) : "x9");
#else
        __asm__ volatile("add %0, %%bl" : : "m"(static_cast<const char *>(data)[i]) : "rbx");
#endif
}

static void visit(const void *data)
{
    for (long i = 0; i < SIZE; i += 64)
        sweep[i] = 0;
    walk(data);
}

extern "C" __attribute__((noinline)) void *checked_alloc(size_t size)
{
    void *block = malloc(size); // wrapper
    if (!block)
        abort();
    return block;
}

static void visit_stack()
{
    char local[SIZE] = {};

    visit(local);
}

static void visit_and_free(void *block)
{
    visit(block);
    free(block);
}

int main()
{
    visit(first_table);
    visit(second_table);
    visit_stack();
    std::thread(visit_stack).join();

    visit_and_free(malloc(SIZE));              // site
    visit_and_free(malloc(SIZE));              // site
    visit_and_free(calloc(LINES, 64));         // site
    visit_and_free(realloc(malloc(10), SIZE)); // site
    visit_and_free(aligned_alloc(64, SIZE));   // site
    visit_and_free(checked_alloc(SIZE));       // wrapped
    void *block = nullptr;
    if (posix_memalign(&block, 64, SIZE) == 0) // site
        visit_and_free(block);
    char *array = new char[SIZE]; // site
    visit(new (array) char[SIZE]);
    delete[] array;
    std::vector<char> vector(SIZE); // site
    visit(vector.data());

    // The mapping takes the place of a block that is large enough to have had its own.
    void *volatile large = malloc(size_t{1} << 26);
    free(large);
    visit(static_cast<char *>(
              mmap(nullptr, size_t{1} << 26, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) +
          SIZE);
    return 0;
}
