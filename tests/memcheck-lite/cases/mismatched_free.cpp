// Every wrong pairing of malloc, new and new[] with free, delete and delete[].
// build: -O0 -std=c++17 -fno-sized-deallocation
// error: MismatchedFree malloc_delete
// error: MismatchedFree malloc_delete_array
// error: MismatchedFree new_free
// error: MismatchedFree new_delete_array
// error: MismatchedFree new_array_free
// error: MismatchedFree new_array_delete
// error: MismatchedFree new_realloc
// leak: definite=0 indirect=0 possible=0
#include <cstdlib>

static int *volatile block;

extern "C" {

void malloc_delete()
{
    block = static_cast<int *>(std::malloc(4));
    delete block;
}

void malloc_delete_array()
{
    block = static_cast<int *>(std::malloc(4));
    delete[] block;
}

void new_free()
{
    block = new int;
    std::free(block);
}

void new_delete_array()
{
    block = new int;
    delete[] block;
}

void new_array_free()
{
    block = new int[4];
    std::free(block);
}

void new_array_delete()
{
    block = new int[4];
    delete block;
}

void new_realloc()
{
    block = new int;
    std::free(std::realloc(block, 8));
}

} // extern "C"

int main()
{
    malloc_delete();
    malloc_delete_array();
    new_free();
    new_delete_array();
    new_array_free();
    new_array_delete();
    new_realloc();
}
