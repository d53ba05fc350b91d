#include "cli/process/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

enum { OPEN_FOLDERS = 4 };

static char *path;
static sigset_t blocked, blocked_before;

static int remove_one(const char *name, const struct stat *status UNUSED, int type UNUSED,
                      struct FTW *position UNUSED)
{
    remove(name);
    return 0;
}

static void remove_all(void)
{
    if (path)
        nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    host_free(path);
    path = NULL;
}

static void block_signals(void)
{
    static const int endings[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                  SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ};
    struct sigaction action;

    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&blocked, endings[i]);
    sigaddset(&blocked, SIGCHLD);
    signal(SIGCHLD, SIG_DFL); // If it is ignored, the kernel keeps no exit status.
    sigprocmask(SIG_BLOCK, &blocked, &blocked_before);
}

const char *workspace_open(void)
{
    const char *parent = getenv("TMPDIR");

    // Valgrind would expand a percent sign.
    if (!parent || *parent != '/' || strchr(parent, '%'))
        parent = "/tmp";
    block_signals();
    char *name = text_join(parent, "/grindkit-XXXXXX", NULL);
    if (!mkdtemp(name))
        fail("cannot create a folder in %s: %s (set TMPDIR)", parent, strerror(errno));
    path = name;
    if (atexit(remove_all) != 0) {
        remove_all();
        fail_for_lack_of_memory();
    }
    return word(path);
}

void workspace_close(void)
{
    remove_all();
    sigprocmask(SIG_SETMASK, &blocked_before, NULL);
}

void workspace_abandon(int signal_number)
{
    raise(signal_number);
    workspace_close();
    exit(STATUS_INCONCLUSIVE);
}

const sigset_t *workspace_signals(void)
{
    return &blocked;
}

void workspace_enter_child(void)
{
    host_free(path);
    path = NULL;
    sigprocmask(SIG_SETMASK, &blocked_before, NULL);
}

bool workspace_is_finished(const char *result)
{
    size_t length = strlen(PROFILE_UNFINISHED_MARK);
    const char *start = files_start(result, length);

    return start && strlen(start) == length && !text_equals(start, PROFILE_UNFINISHED_MARK);
}
