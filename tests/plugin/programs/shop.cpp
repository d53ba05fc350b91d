// Ordinary C++, which an optimiser inlines deeply.
#include <algorithm>
#include <cstdio>
#include <map>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

namespace shop
{

struct Order {
    std::string customer;
    long item, count;
};

class Catalogue
{
  public:
    void add(long item, long price)
    {
        prices[item] = price;
    }

    __attribute__((always_inline)) long price_of(long item) const
    {
        auto found = prices.find(item);
        if (found == prices.end())
            throw std::out_of_range("no item " + std::to_string(item));
        return found->second;
    }

  private:
    std::map<long, long> prices;
};

__attribute__((always_inline)) inline long revenue(const Catalogue &catalogue,
                                                   const std::vector<Order> &orders)
{
    long sum = 0;
    for (const Order &order : orders)
        sum += order.count * catalogue.price_of(order.item);
    return sum;
}

// The linker drops this, and leaves its inlined calls at addresses that count from 0.
long never_called(std::vector<std::string> &names)
{
    std::stable_sort(names.begin(), names.end());
    return std::count(names.begin(), names.end(), "nobody");
}

} // namespace shop

int main(int argc, char **)
{
    auto catalogue = std::make_shared<shop::Catalogue>();
    std::vector<shop::Order> orders;

    for (long i = 0; i < 300; i++) {
        catalogue->add(i, i % 17);
        orders.push_back({"customer number " + std::to_string(i * 7 % 31), i * 13 % 300, argc});
    }
    std::sort(orders.begin(), orders.end(),
              [](const shop::Order &a, const shop::Order &b) { return a.customer < b.customer; });
    for (int round = 0; round < 2; round++) {
        try {
            std::printf("%ld\n", shop::revenue(*catalogue, orders));
        } catch (const std::out_of_range &error) {
            std::puts(error.what());
        }
        orders.push_back({"late", 999, 1});
    }
}
