// Adds up a day's sales. At -O2 the compiler inlines all of it into main.
#include <cstdio>
#include <map>

static std::map<long, long> prices;

static long price_of(long item)
{
    return prices.find(item)->second;
}

static long revenue(long sales, long items)
{
    long sum = 0;
    for (long sale = 0; sale < sales; sale++)
        sum += price_of(sale * 7919 % items);
    return sum;
}

int main()
{
    const long items = 1000;
    for (long item = 0; item < items; item++)
        prices[item] = 100 + item % 50;
    std::printf("%ld\n", revenue(200000, items));
}
