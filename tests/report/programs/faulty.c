// Reads a freed block three times, decides on an uninitialised byte, and loses a list of two nodes.
#include <stdlib.h>

typedef struct Node {
    struct Node *next;
    char padding[16];
} Node;

// NOLINTBEGIN(clang-analyzer-*)
static void read_freed(void)
{
    volatile char *block = malloc(10);

    free((char *)block);
    for (int i = 0; i < 3; i++)
        (void)getenv(block[0] ? "A" : "B"); // <b>stale</b> & read
}

static void decide(void)
{
    char *block = malloc(1);

    if (*block)
        (void)getenv("A");
    free(block);
}

static void lose_list(void)
{
    Node *head = calloc(1, sizeof(Node));

    head->next = calloc(2, sizeof(Node));
}

int main(void)
{
    lose_list();
    read_freed();
    decide();
    return 0;
}
// NOLINTEND(clang-analyzer-*)
