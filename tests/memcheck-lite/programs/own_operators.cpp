// Replaces only the two plain operators, so the C++ library must pass all others on to them. They
// count, and keep a header before each block. With CONFORMING, new also calls the new-handler.
#include <cstdio>
#include <cstdlib>
#include <new>
#include <sstream>

enum { HEADER = 16 };

extern int live_blocks;

#ifndef WITHOUT_OPERATORS
int live_blocks;

__attribute__((noinline)) void *operator new(std::size_t size)
{
    void *block;

    while (!(block = std::malloc(size + HEADER))) {
#ifdef CONFORMING
        if (std::new_handler handler = std::get_new_handler()) {
            handler();
            continue;
        }
#endif
        throw std::bad_alloc();
    }
    live_blocks++;
    return static_cast<char *>(block) + HEADER;
}

__attribute__((noinline)) void operator delete(void *block) noexcept
{
    if (block) {
        live_blocks--;
        std::free(static_cast<char *>(block) - HEADER);
    }
}
#endif

#ifndef WITHOUT_MAIN
static char *volatile kept;

extern "C" __attribute__((noinline)) void overflow()
{
    kept = new char[10];
    kept[10] = 1;
    delete[] kept;
}

extern "C" __attribute__((noinline)) void lose()
{
    kept = new char[100];
    kept = nullptr;
}

int main()
{
    std::ostringstream text;
    int before = live_blocks;
    int *volatile plain = new int, *volatile array = new int[3];
    int *volatile careful = new (std::nothrow) int;

    text << std::string(100, 'x');
    std::printf("%d", live_blocks - before);
    delete plain;
    delete[] array;
    delete careful;
    overflow();
    lose();
    std::printf(" %d\n", live_blocks - before);
}
#endif
