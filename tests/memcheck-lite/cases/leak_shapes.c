// A lone block, a list, a cycle, a self-reference and a shared child, all lost.
// build: -O0
// error: none
// leak: definite=1294 indirect=2336 possible=0
#include <stdlib.h>

struct node {
    struct node *next;
};

static struct node *reachable;

static struct node *node(size_t size, struct node *next)
{
    struct node *fresh = calloc(1, size);
    fresh->next = next;
    return fresh;
}

// 1000 definite.
void lose_block(void)
{
    node(1000, NULL);
}

// 16 definite, 2 * 1024 indirect.
void lose_list(void)
{
    node(16, node(1024, node(1024, NULL)));
}

// The members are of one size, so whichever leads it is 128 definite, 256 indirect.
void lose_cycle(void)
{
    struct node *last = node(128, NULL);
    last->next = node(128, node(128, last));
}

// 50 definite.
void lose_self_reference(void)
{
    struct node *self = node(50, NULL);
    self->next = self;
}

// 40 + 60 definite; the 32-byte child is counted once.
void lose_shared_child(void)
{
    struct node *child = node(32, NULL);
    node(40, child);
    node(60, child);
}

int main(void)
{
    lose_block();
    lose_list();
    lose_cycle();
    lose_self_reference();
    lose_shared_child();
    reachable = node(8, node(8, NULL));
    return 0;
}
