// Allocations in inlined code: the library's, a wrapper's and the user's own.
#include <cstdlib>
#include <numeric>
#include <vector>

#define INLINED static inline __attribute__((always_inline))
enum { COUNT = 20000 };

INLINED long *checked_alloc()
{
    return static_cast<long *>(std::calloc(COUNT, sizeof(long)));
}

INLINED std::vector<long> make_table()
{
    return std::vector<long>(COUNT, 1);
}

int main()
{
    long *volatile wrapped = checked_alloc();
    std::vector<long> table = make_table();
    long sum = std::accumulate(wrapped, wrapped + COUNT, 0L);

    std::free(wrapped);
    return std::accumulate(table.begin(), table.end(), sum) != COUNT;
}
