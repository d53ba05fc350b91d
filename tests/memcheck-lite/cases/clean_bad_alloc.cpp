// An operator new that cannot be satisfied throws std::bad_alloc, and the program carries on.
// build: -O0
// error: none
// leak: definite=24 indirect=0 possible=0
#include <cstddef>
#include <cstdlib>
#include <new>

static volatile std::size_t impossible = std::size_t{1} << 60;

// The leak shows that execution reached the catch block.
static void *leave_marker()
{
    return std::calloc(1, 24);
}

int main()
{
    try {
        delete[] new char[impossible];
    } catch (const std::bad_alloc &) {
        leave_marker();
        return 0;
    }
    std::abort();
}
