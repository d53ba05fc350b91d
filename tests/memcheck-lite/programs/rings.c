// Prints how many bytes are defined, from the start of each buffer that io_uring has filled.
// The argument holds the flags for io_uring_setup.
#define _GNU_SOURCE
#include <assert.h>
#include <fcntl.h>
#include <liburing.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <valgrind/memcheck.h>

enum { ROOM = 64, GROUP = 7, RING_GROUP = 8 };

static struct io_uring ring;
static int ends[2];
static unsigned latest_flags;

static void show(const char *label, void *start, size_t size)
{
    char bits[512];
    size_t defined = 0;

    assert(VALGRIND_GET_VBITS(start, bits, size) == 1);
    while (defined < size && !bits[defined])
        defined++;
    for (size_t i = defined; i < size; i++)
        assert(bits[i]);
    printf("%s %zu\n", label, defined);
}

static struct io_uring_sqe *next(void)
{
    struct io_uring_sqe *entry = io_uring_get_sqe(&ring);

    memset(entry, 0, sizeof *entry);
    return entry;
}

static int reap(void)
{
    struct io_uring_cqe *done;

    assert(!io_uring_wait_cqe(&ring, &done));
    int result = done->res;
    latest_flags = done->flags;
    io_uring_cqe_seen(&ring, done);
    return result;
}

static int run(void)
{
    io_uring_submit(&ring);
    return reap();
}

static void say(size_t length)
{
    assert(write(ends[1], "abcdefghijklmnopqrstuvwxyz", length) == length);
}

static void plain_buffers(void)
{
    char read[ROOM], received[ROOM], first[4], second[ROOM], failed[ROOM], *fixed = malloc(ROOM);

    say(3);
    io_uring_prep_read(next(), ends[0], read, ROOM, 0);
    assert(run() == 3);
    show("read", read, ROOM);
    say(5);
    io_uring_prep_recv(next(), ends[0], received, ROOM, 0);
    assert(run() == 5);
    show("recv", received, ROOM);
    say(6);
    struct iovec vectors[] = {{first, sizeof first}, {second, ROOM}};
    io_uring_prep_readv(next(), ends[0], vectors, 2, 0);
    assert(run() == 6);
    show("readv", first, sizeof first);
    show("readv", second, ROOM);
    io_uring_prep_read(next(), -1, failed, ROOM, 0);
    assert(run() < 0);
    show("failed", failed, ROOM);
    say(7);
    assert(!io_uring_register_buffers(&ring, &(struct iovec){fixed, ROOM}, 1));
    io_uring_prep_read_fixed(next(), ends[0], fixed, ROOM, 0, 0);
    assert(run() == 7);
    show("fixed", fixed, ROOM);
    io_uring_unregister_buffers(&ring);
    free(fixed);
}

static void structures(void)
{
    struct statx status;
    struct sockaddr_un address = {AF_UNIX}, peer;
    socklen_t length = sizeof address, peer_length = sizeof peer;
    char data[ROOM], control[ROOM];
    struct msghdr message = {.msg_iov = &(struct iovec){data, ROOM}, 1, control, ROOM};

    io_uring_prep_statx(next(), AT_FDCWD, "/", 0, STATX_BASIC_STATS, &status);
    assert(!run());
    show("statx", &status, sizeof status);

    setsockopt(ends[0], SOL_SOCKET, SO_PASSCRED, &(int){1}, sizeof(int));
    say(9);
    io_uring_prep_recvmsg(next(), ends[0], &message, 0);
    assert(run() == 9);
    show("recvmsg", data, ROOM);
    show("control", control, ROOM);
    setsockopt(ends[0], SOL_SOCKET, SO_PASSCRED, &(int){0}, sizeof(int));

    int server = socket(AF_UNIX, SOCK_STREAM, 0), client = socket(AF_UNIX, SOCK_STREAM, 0);
    assert(!bind(server, (void *)&address, sizeof(sa_family_t)) && !listen(server, 1));
    getsockname(server, (void *)&address, &length);
    assert(!connect(client, (void *)&address, length));
    io_uring_prep_accept(next(), server, (void *)&peer, &peer_length, 0);
    assert(run() >= 0);
    show("accept", &peer, sizeof peer);
}

static void select_from(struct io_uring_sqe *entry, int group)
{
    entry->flags |= IOSQE_BUFFER_SELECT;
    entry->buf_group = group;
}

static void provided_buffers(void)
{
    char pool[2][ROOM], ring_pool[2][ROOM];
    struct io_uring_sqe *entry;

    io_uring_prep_provide_buffers(next(), pool, ROOM, 2, GROUP, 10);
    assert(run() >= 0);
    say(11);
    io_uring_prep_recv(entry = next(), ends[0], NULL, ROOM, 0);
    select_from(entry, GROUP);
    assert(run() == 11);
    int chosen = (latest_flags >> IORING_CQE_BUFFER_SHIFT) - 10;
    show("provided", pool[chosen], ROOM);
    show("spare", pool[!chosen], ROOM);

    struct io_uring_buf_ring *buffers =
        mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    struct io_uring_buf_reg registration = {(uintptr_t)buffers, 2, RING_GROUP};
    assert(!io_uring_register_buf_ring(&ring, &registration, 0));
    for (int i = 0; i < 2; i++)
        io_uring_buf_ring_add(buffers, ring_pool[i], ROOM, 5 - i, 1, i);
    io_uring_buf_ring_advance(buffers, 2);
    io_uring_prep_recv_multishot(entry = next(), ends[0], NULL, 0, 0);
    select_from(entry, RING_GROUP);
    for (int i = 0; i < 2; i++) {
        say(12 + i);
        assert(run() == 12 + i);
        show("multishot", ring_pool[i], ROOM);
    }
    io_uring_prep_cancel(next(), NULL, IORING_ASYNC_CANCEL_ANY);
    run();
    if (latest_flags & IORING_CQE_F_MORE || io_uring_cq_ready(&ring))
        reap();
}

// The later request completes first, and no system call tells of either.
static void out_of_order(void)
{
    char buffers[2][ROOM];
    int pipes[2][2];

    for (int i = 0; i < 2; i++) {
        struct io_uring_sqe *entry = next();
        assert(!pipe(pipes[i]));
        io_uring_prep_read(entry, pipes[i][0], buffers[i], ROOM, 0);
        io_uring_sqe_set_data(entry, buffers[i]);
    }
    io_uring_submit(&ring);
    for (int i = 1; i >= 0; i--) {
        show("waiting", buffers[i], ROOM);
        if (!fork())
            _exit(usleep(10000) + write(pipes[i][1], "abcdef", 2 + i) < 0);
        while (!io_uring_cq_ready(&ring))
            ;
        io_uring_cq_advance(&ring, 1);
        show("polled", buffers[i], ROOM);
    }
}

// More requests share a tag than the tool keeps apart, and the queues wrap.
static void one_tag(void)
{
    enum { COUNT = 30 };
    int file = open("/dev/zero", O_RDONLY), sum = 0;

    for (int round = 0; round < 5; round++) {
        char *bytes = malloc(COUNT);
        for (int i = 0; i < COUNT; i++)
            io_uring_prep_read(next(), file, bytes + i, 1, 0);
        for (int i = 0; i < COUNT; i++)
            run();
        for (int i = 0; i < COUNT; i++)
            sum += bytes[i];
        free(bytes);
    }
    printf("sum %d\n", sum);
}

static void use_unwritten(void)
{
    char buffer[ROOM];

    say(1);
    io_uring_prep_read(next(), ends[0], buffer, ROOM, 0);
    if (run() == 1 && buffer[0] == 'a' && buffer[1] == 'b')
        abort();
}

int main(int count, char **words)
{
    if (io_uring_queue_init(32, &ring, atoi(words[1])))
        return 77;
    setbuf(stdout, NULL);
    assert(!socketpair(AF_UNIX, SOCK_STREAM, 0, ends));
    plain_buffers();
    structures();
    out_of_order();
    one_tag();
    use_unwritten();
    provided_buffers();
    io_uring_queue_exit(&ring);
    return 0;
}
