#include "cli/process/process_status.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/host.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

ProcessStatus process_status(pid_t pid)
{
    enum {
        STATE_FIELD = 3,
        PARENT_FIELD = 4,
        FLAGS_FIELD = 9,
        FAULTS_FIELD = 11,
        START_FIELD = 22
    };
    char *text = files_read(word_format("/proc/%d/stat", pid), NULL);
    char *rest = text ? strrchr(text, ')') : NULL; // The name before it may hold anything.
    ProcessStatus status = {0};
    struct timespec now;

    clock_gettime(CLOCK_BOOTTIME, &now);
    if (rest) {
        const char *name = strchr(text, '(') + 1;
        memcpy(status.name, name, min_u64((size_t)(rest - name), sizeof status.name - 1));
    }
    for (int number = 2; rest; number++) {
        const char *field = strsep(&rest, " ");
        if (number == STATE_FIELD)
            status.state = *field;
        else if (number == PARENT_FIELD)
            status.parent = (pid_t)strtol(field, NULL, 10);
        else if (number == FLAGS_FIELD)
            status.flags = strtoull(field, NULL, 10);
        else if (number == FAULTS_FIELD)
            status.faults_of_children = strtoull(field, NULL, 10);
        else if (number == START_FIELD)
            status.age = (double)now.tv_sec + (double)now.tv_nsec / 1e9 -
                         strtod(field, NULL) / (double)sysconf(_SC_CLK_TCK);
    }
    host_free(text);
    return status;
}

double process_clock(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
