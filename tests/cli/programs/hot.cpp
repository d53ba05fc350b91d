// Spends nine tenths of its instructions in one function, and the rest in another.
#include <cstdlib>

namespace demo
{
volatile long sink;

template <typename Count> void spin(Count rounds)
{
    for (Count i = 0; i < rounds; i++)
        sink = sink + i;
}
} // namespace demo

int main(int, char **arguments)
{
    int rounds = static_cast<int>(std::strtol(arguments[1], nullptr, 10));

    demo::spin<long>(9L * rounds);
    demo::spin<int>(rounds);
}
