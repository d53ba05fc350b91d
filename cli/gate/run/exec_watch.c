#include "cli/gate/run/exec_watch.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include "base/compiler.h"
#include "cli/gate/run/bystander.h"
#include "cli/support/files.h"

// Linux's interface, which the headers of the oldest distributions lack.
typedef struct {
    uint64_t id;
    uint32_t pid, flags;
    struct seccomp_data call;
} Notification;

typedef struct {
    uint64_t id;
    int64_t value;
    int32_t error;
    uint32_t flags;
} Response;

#define RECEIVE _IOWR('!', 0, Notification)
#define RESPOND _IOWR('!', 1, Response)
enum { ASK_LISTENER = 0x7fc00000, LET_CONTINUE = 1, NEW_LISTENER = 1 << 3 };

// It changes nothing here, and is refused by kernels that would never say when the last process has
// gone.
enum { FLAG_OF_RECENT_KERNELS = 1 << 4 };

typedef struct {
    ExecObserver *observe;
    void *context;
} Watch;

typedef union {
    struct cmsghdr header;
    char room[CMSG_SPACE(sizeof(int))];
} Enclosure;

static bool send_descriptor(int channel, int fd)
{
    Enclosure enclosure = {
        {.cmsg_len = CMSG_LEN(sizeof fd), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS}};
    struct msghdr message = {.msg_iov = &(struct iovec){(char[1]){0}, 1},
                             .msg_iovlen = 1,
                             .msg_control = &enclosure,
                             .msg_controllen = sizeof enclosure};

    memcpy(CMSG_DATA(&enclosure.header), &fd, sizeof fd);
    return sendmsg(channel, &message, MSG_NOSIGNAL) == 1;
}

// -1 if none comes.
static int receive_descriptor(int channel)
{
    Enclosure enclosure = {0};
    struct msghdr message = {.msg_iov = &(struct iovec){(char[1]){0}, 1},
                             .msg_iovlen = 1,
                             .msg_control = &enclosure,
                             .msg_controllen = sizeof enclosure};
    int fd = -1;

    if (recvmsg(channel, &message, 0) == 1 && enclosure.header.cmsg_type == SCM_RIGHTS)
        memcpy(&fd, CMSG_DATA(&enclosure.header), sizeof fd);
    return fd;
}

// The process's folder and descriptors are not ours, so its path starts from them in /proc.
static void report(const Watch *watch, const Notification *exec)
{
    bool has_folder = exec->call.nr == SYS_execveat;
    int folder = has_folder ? (int)exec->call.args[0] : AT_FDCWD;
    char name[PATH_MAX + 1] = "";
    struct iovec ours = {name, PATH_MAX}, theirs = {(void *)exec->call.args[has_folder], PATH_MAX};

    if (process_vm_readv((pid_t)exec->pid, &ours, 1, &theirs, 1, 0) < 0) {
        if (errno != EFAULT && errno != ESRCH)
            watch->observe(watch->context, NULL);
        return;
    }
    const char *link = folder == AT_FDCWD ? word_format("/proc/%u/cwd", exec->pid)
                                          : word_format("/proc/%u/fd/%d", exec->pid, folder);
    const char *start = *name == '/' ? "" : files_real_path(link);
    const char *path = start && *start && *name ? word_format("%s/%s", start, name)
                       : *name == '/'           ? word(name)
                                                : start;
    if (!path || access(path, X_OK) == 0) // A search of PATH tries files that are not there.
        watch->observe(watch->context, path);
}

static void listen_to_execs(void *watch, int channel)
{
    struct pollfd listener = {.events = POLLIN};
    bool is_first = true;

    if (send(channel, "", 1, MSG_NOSIGNAL) != 1)
        return;
    listener.fd = receive_descriptor(channel);
    while (listener.fd >= 0 && poll(&listener, 1, -1) > 0 && listener.revents & POLLIN) {
        Notification exec = {0};
        if (ioctl(listener.fd, RECEIVE, &exec) != 0)
            continue;
        if (!is_first)
            report(watch, &exec);
        is_first = false;
        ioctl(listener.fd, RESPOND, &(Response){exec.id, .flags = LET_CONTINUE});
    }
}

// Returns the listener, or -1.
static int install_filter(void)
{
    static struct sock_filter code[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execveat, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET | BPF_K, ASK_LISTENER),
    };

    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                        NEW_LISTENER | FLAG_OF_RECENT_KERNELS | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                        &(struct sock_fprog){COUNT_OF(code), code});
}

bool exec_watch_start(ExecObserver *observe, void *context)
{
    int channel = bystander_start(listen_to_execs, &(Watch){observe, context});
    int listener = -1;
    char ready;

    if (channel < 0)
        return false;
    if (read(channel, &ready, 1) == 1 && (listener = install_filter()) < 0 && errno == EACCES &&
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0)
        listener = install_filter();
    bool is_watched = listener >= 0 && send_descriptor(channel, listener);
    close(listener);
    close(channel);
    return is_watched;
}
