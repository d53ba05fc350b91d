// A program may choose addresses whose bits have no room in their direct place.
// build: -O0
// error: UninitCondition use_far
// error: UninitCondition use_older
// leak: definite=0 indirect=0 possible=0
#include <string.h>
#include <sys/mman.h>

#include "../programs/uses.h"

enum { PAGE = 4096 };

void use_far(char *page)
{
    BRANCH_ON(page[1]);
}

void use_older(char *block)
{
    BRANCH_ON(block[1]);
}

int main(void)
{
    static const unsigned long hints[] = {0x100000000000, 0x690000000000, 0x7e8000000000};
    char *block = malloc(PAGE), *page = NULL;
    volatile size_t size = PAGE;

    block[0] = 1;
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        page = mmap((void *)hints[i], PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
                    0);
        ASSERT_DEFINED(page, PAGE);
        page[2] = block[2];
        ASSERT_UNDEFINED(page + 2, 1);
        memcpy(page, block, size);
        BRANCH_ON(page[0]);
    }
    use_far(page);
    use_older(block);
    free(block);
    return 0;
}
