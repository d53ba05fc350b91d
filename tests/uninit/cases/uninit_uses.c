// Uninitialised heap and stack bytes reach a branch, an address and a system call.
// build: -O0 -fno-builtin
// error: UninitCondition branch_on_heap
// error: UninitCondition branch_on_stack
// error: UninitCondition branch_on_copy
// error: UninitCondition branch_on_grown_part
// error: UninitCondition branch_on_double
// error: UninitValue use_as_index
// error: SyscallParam write_out
// leak: definite=0 indirect=0 possible=0
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static volatile int sink, table[4];

void branch_on_heap(int *fresh)
{
    if (*fresh > 5)
        sink++;
}

void branch_on_stack(void)
{
    volatile int local;
    if (local > 5)
        sink++;
}

void branch_on_copy(int *fresh)
{
    static int copy[4];
    memcpy(copy, fresh, sizeof copy);
    if (copy[2] + 1 > 5)
        sink++;
}

void branch_on_grown_part(void)
{
    int *block = realloc(calloc(1, sizeof(int)), 2 * sizeof(int));
    if (block[0] > 5) // Still defined.
        sink++;
    if (block[1] > 5)
        sink++;
    free(block);
}

void branch_on_double(double *fresh)
{
    if (*fresh * 2 > 1)
        sink++;
}

void use_as_index(int *fresh)
{
    sink = table[*fresh & 3];
}

void write_out(void *fresh)
{
    int fd = open("/dev/null", O_WRONLY);
    write(fd, fresh, 16);
    close(fd);
}

int main(void)
{
    void *fresh = malloc(16);

    branch_on_heap(fresh);
    branch_on_stack();
    branch_on_copy(fresh);
    branch_on_grown_part();
    branch_on_double(fresh);
    use_as_index(fresh);
    write_out(fresh);
    free(fresh);
    return 0;
}
