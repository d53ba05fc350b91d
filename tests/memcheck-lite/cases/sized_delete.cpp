// The size and the alignment given to delete must be those given to new.
// build: -O0 -std=c++17
// flags: --show-realloc-size-zero=yes
// error: MismatchedAllocateDeallocateSize through_base
// error: MismatchedAllocateDeallocateAlignment other_alignment
// error: MismatchedAllocateDeallocateAlignment no_alignment
// error: InvalidAlignment odd_memalign
// error: InvalidAlignment odd_posix_memalign
// error: FishyValue negative_new
// error: ReallocSizeZero realloc_to_nothing
// leak: definite=0 indirect=0 possible=0
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <malloc.h>
#include <new>

struct Base {
    int small;
};

struct Derived : Base {
    long large[4];
};

static volatile long negative = -8;

static void expect(bool condition)
{
    if (!condition)
        std::abort();
}

extern "C" {

void through_base()
{
    delete static_cast<Base *>(new Derived);
}

void other_alignment()
{
    operator delete (operator new (64, std::align_val_t{64}), std::align_val_t{32});
}

void no_alignment()
{
    operator delete[](operator new[](64, std::align_val_t{64}));
}

void odd_memalign()
{
    void *block = memalign(24, 8);
    expect(block && reinterpret_cast<std::uintptr_t>(block) % 32 == 0);
    std::free(block);
}

void odd_posix_memalign()
{
    void *block;
    expect(posix_memalign(&block, 4, 8) == EINVAL);
}

void negative_new()
{
    expect(!operator new(negative, std::nothrow));
}

void realloc_to_nothing()
{
    expect(!std::realloc(std::malloc(8), 0));
}

} // extern "C"

int main()
{
    through_base();
    other_alignment();
    no_alignment();
    odd_memalign();
    odd_posix_memalign();
    negative_new();
    realloc_to_nothing();
}
