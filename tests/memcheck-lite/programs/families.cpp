// Pairs each way of allocating with its own way of freeing, overflows once, and leaks 100 bytes.
#include <cstdlib>
#include <string>
#include <vector>

extern "C" void overflow(char *block)
{
    block[10] = 1;
}

int main()
{
    std::vector<std::string> words(50, std::string(40, 'x'));
    char *block = new char[10];

    overflow(block);
    delete[] block;
    delete new long;
    std::free(std::realloc(std::malloc(5), 50));
    return !std::calloc(1, 100);
}
