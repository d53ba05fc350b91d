// A freed block stays freed after the kernel has written to it.
// build: -O0
// error: SyscallParam fill
// error: InvalidRead inspect
// leak: definite=0 indirect=0 possible=0
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static volatile char sink;

void fill(int fd, char *buffer)
{
    read(fd, buffer, 8);
}

void inspect(const char *buffer)
{
    sink = buffer[0];
}

int main(void)
{
    int fd = open("/dev/zero", O_RDONLY);
    char *buffer = malloc(8);

    free(buffer);
    fill(fd, buffer);
    inspect(buffer);
    return close(fd);
}
