// System calls given freed or too-short heap buffers.
// build: -O0
// error: SyscallParam read_into_freed
// error: SyscallParam write_from_freed
// error: SyscallParam write_too_much
// error: SyscallParam writev_from_freed
// error: SyscallParam access_freed_path
// leak: definite=0 indirect=0 possible=0
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

static int fd;

void read_into_freed(char *freed)
{
    read(fd, freed, 8);
}

void write_from_freed(char *freed)
{
    write(fd, freed, 8);
}

void write_too_much(char *eight)
{
    write(fd, eight, 9);
}

void writev_from_freed(char *freed)
{
    writev(fd, &(struct iovec){freed, 8}, 1);
}

void access_freed_path(char *freed)
{
    access(freed, F_OK);
}

int main(void)
{
    char *input = malloc(8), *output = calloc(8, 1), *path = strdup("/dev/null");
    char *live = calloc(8, 1);

    fd = open("/dev/zero", O_RDWR);
    free(input);
    free(output);
    free(path);
    read_into_freed(input);
    write_from_freed(output);
    write_too_much(live);
    writev_from_freed(output);
    access_freed_path(path);
    free(live);
    return close(fd);
}
