// What the kernel reads must be defined, and it defines just what it writes.
// build: -O0 -fno-builtin
// error: SyscallParam write_padding
// error: SyscallParam pass_descriptor
// error: SyscallParam open_unfinished_name
// error: SyscallParam write_vector
// error: UninitCondition use_unread_part
// leak: definite=0 indirect=0 possible=0
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include "../programs/uses.h"

static int ends[2];

void write_padding(void)
{
    struct {
        char tag;
        int value;
    } record;

    record.tag = 1;
    record.value = 2;
    write(ends[1], &record, sizeof record);
}

void pass_descriptor(void)
{
    fsync(undefined(ends[0]));
}

void open_unfinished_name(void)
{
    char name[] = "missing";

    name[3] = undefined('s');
    access(name, R_OK);
}

void write_vector(void)
{
    char first[4] = "abc", second[4];
    struct iovec parts[] = {{first, 4}, {second, 4}};

    writev(ends[1], parts, 2);
}

void use_unread_part(char *buffer)
{
    BRANCH_ON(buffer[16]);
}

static void leave_results_unset(void)
{
    struct pollfd wish;
    struct stat status;

    wish.fd = ends[0];
    wish.events = POLLIN;
    BRANCH_ON(poll(&wish, 1, 0) == 1 && wish.revents == POLLIN);
    BRANCH_ON(fstat(ends[0], &status) == 0 && S_ISFIFO(status.st_mode));
    BRANCH_ON(syscall(SYS_getpid, undefined(0), undefined(0)) > 0);
}

int main(void)
{
    char *buffer = malloc(100);

    pipe(ends);
    write_padding();
    write_vector();
    pass_descriptor();
    open_unfinished_name();
    leave_results_unset();
    assert(read(-1, buffer, 100) == -1);
    ASSERT_UNDEFINED(buffer, 100);
    assert(read(ends[0], buffer, 100) == 16);
    ASSERT_DEFINED(buffer, 16);
    use_unread_part(buffer);
    free(buffer);
    return 0;
}
