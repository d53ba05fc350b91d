// The program's own operator new is inlined in one place, and its operator delete is not.
// build: -O2
// error: none
// leak: definite=0 indirect=0 possible=0
#include <cstdlib>
#include <new>

static int *volatile block;

void *operator new(std::size_t size)
{
    return std::malloc(size);
}

__attribute__((noinline)) void operator delete(void *start) noexcept
{
    std::free(start);
}

__attribute__((noinline)) void operator delete(void *start, std::size_t) noexcept
{
    std::free(start);
}

int main()
{
    block = new int;
    delete block;
}
