// Waits on a ring for what another thread sends, and then for a signal. The timers turn a hang into
// a failure.
#include <errno.h>
#include <liburing.h>
#include <pthread.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum { UNAVAILABLE = 77 };

static struct io_uring ring;
static int ends[2];

static void *send_later(void *unused)
{
    usleep(50000);
    return write(ends[1], "x", 1) == 1 ? unused : NULL;
}

static void ignore(int number)
{
    (void)number;
}

static int await_completion(void)
{
    struct io_uring_cqe *completion;
    int result = io_uring_wait_cqe(&ring, &completion);

    if (result)
        return result;
    result = completion->res;
    io_uring_cqe_seen(&ring, completion);
    return result;
}

int main(void)
{
    struct __kernel_timespec patience = {.tv_sec = 60};
    struct timeval period = {.tv_usec = 50000};
    pthread_t sender;
    char byte;

    if (io_uring_queue_init(4, &ring, 0) || pipe(ends))
        return UNAVAILABLE;
    io_uring_prep_read(io_uring_get_sqe(&ring), ends[0], &byte, 1, 0);
    io_uring_prep_timeout(io_uring_get_sqe(&ring), &patience, 0, 0);
    io_uring_submit(&ring);
    pthread_create(&sender, NULL, send_later, NULL);
    if (await_completion() != 1 || byte != 'x')
        return 1;
    pthread_join(sender, NULL);

    sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
    return await_completion() == -EINTR ? 0 : 2;
}
