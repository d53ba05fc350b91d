// A failed operator new calls the new-handler before it throws, in a static program too.
// build: -O0 -static
// error: none
// leak: definite=0 indirect=0 possible=0
#include <cerrno>
#include <cstdlib>
#include <new>

static volatile std::size_t impossible = std::size_t{1} << 60;
static int calls;

static void give_up_at_third_call()
{
    if (++calls == 3)
        std::set_new_handler(nullptr);
}

int main()
{
    errno = 0;
    if (std::malloc(impossible) || errno != ENOMEM || new (std::nothrow) char[impossible])
        return 1;
    std::set_new_handler(give_up_at_third_call);
    try {
        delete[] new char[impossible];
    } catch (const std::bad_alloc &) {
        delete new int;
        return calls != 3;
    }
    return 1;
}
