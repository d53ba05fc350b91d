// Makes known numbers of system calls and atomic instructions, on x86-64.
#include <pthread.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static long cell[2] __attribute__((aligned(16)));
static int channel[2];

// Seven of these count.
void lock_bus(void)
{
    __asm__ volatile("lock incq %0; lock xadd %%rax, %0; lock cmpxchg %%rcx, %0; lock btsw $1, %0;"
                     "xchg %%rax, %0; xchg %%al, %0; cmpxchg16b %0;"
                     "incq %0; xadd %%rax, %0; cmpxchg %%rcx, %0; xchg %%rax, %%rcx; mfence"
                     : "+m"(cell)
                     :
                     : "rax", "rcx", "rdx");
}

void runs_on(long *address);
__asm__(".text; .type runs_on, @function; runs_on: lock incq (%rdi); .size runs_on, . - runs_on;"
        ".type run_into, @function; run_into: ret; .size run_into, . - run_into");

void lock_often(int depth)
{
    lock_bus();
    runs_on(cell);
    if (depth > 1)
        lock_often(depth - 1);
}

void call_kernel(void)
{
    long number = SYS_getppid;

    __asm__ volatile("syscall" : "+a"(number) : : "rcx", "r11"); // The line of the call.
}

void call_often(int times)
{
    while (times--)
        call_kernel();
}

void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
}

void *work_beside(void *unused)
{
    call_often(5);
    lock_often(3);
    return unused;
}

static void wake(int signal)
{
    write(channel[1], &signal, 1);
}

// The read waits for 50 ms, and restarts after the handler.
void wait_for_signal(void)
{
    char byte;

    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 50000}, NULL);
    read(channel[0], &byte, 1);
}

int main(void)
{
    pthread_t thread;

    pthread_create(&thread, NULL, work_beside, NULL);
    nap();
    pthread_join(thread, NULL);
    call_often(100);
    lock_often(10);
    pipe(channel);
    signal(SIGALRM, wake);
    wait_for_signal();
    if (fork() == 0)
        call_often(7);
    else
        wait(NULL);
    return 0;
}
