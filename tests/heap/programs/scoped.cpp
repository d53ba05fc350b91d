// Two inlined functions that only their namespaces tell apart.
#include <cstdio>
#include <vector>

namespace orders
{
__attribute__((always_inline)) inline std::vector<char> load(int count)
{
    return std::vector<char>(30000UL * count);
}
} // namespace orders

namespace prices
{
__attribute__((always_inline)) inline std::vector<char> load(int count)
{
    return std::vector<char>(50000UL * count);
}
} // namespace prices

int main(int count, char **)
{
    std::vector<char> first = orders::load(count), second = prices::load(count);
    std::printf("%p %p\n", (void *)first.data(), (void *)second.data());
}
