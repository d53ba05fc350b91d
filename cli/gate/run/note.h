// The note of one program image. All strings are words.
#pragma once

#include "cli/gate/run/plan.h"

typedef struct {
    Role role;
    const char *name;        // NULL if there is no whole note.
    const char *path;        // Of the file that runs. Or why the gate has lost sight.
    const char *passed_over; // How reports name a program that is not judged; empty if they do not.
    bool has_tracing_ancestor; // One that may call ptrace, and so attach to this process.
    TextList command;          // Of a judged program.
} Note;

// Returns the stem of the image's files. Fails with a message.
const char *note_write(const char *folder, const Note *note);

// The caller frees the command.
Note note_read(const char *stem);

// Images count from 0 in each process.
const char *note_stem(const char *folder, int pid, unsigned image);
