// The profile so far of a running program, fetched through vgdb, the relay of Valgrind's core.
#pragma once

#include "cli/live/target.h"

// The text of a whole profile, in a file that has no name.
typedef struct {
    int fd;
    const char *path; // By which this process can open it.
} Snapshot;

// There is a SNAPSHOT to free only if the result is TARGET_READY.
TargetState snapshot_take(Target *target, Snapshot *snapshot);

void snapshot_free(Snapshot *snapshot);
