// What Valgrind printed. All strings are words, and printable.
#pragma once

#include <stdio.h>

#include "base/obstacles.h"
#include "cli/memory/finding.h"
#include "cli/support/words.h"

// An error, or a fatal signal.
typedef struct {
    uint64_t pid;
    const char *heading;
    const char *error_kind; // As in the result file, or NULL for a fatal signal.
    int signal;
    BlockState block; // Of the address that the error is about.
    CallStack stack;  // Paths are as the log has them.
} LogEvent;

typedef struct {
    uint64_t pid;
    const char *text; // See base/milestones.h. Without the prefix.
} Milestone;

// A zeroed log is empty.
typedef struct {
    ARRAY(LogEvent) events;
    ARRAY(Milestone) milestones;
    const char *failure;          // The first line in which Valgrind gave up, or NULL.
    Obstacle instruction;         // The program died of it.
    Obstacle dead_end;            // A sanitizer or a limit failed the run.
    const char *unknown_call;     // A hint on a system call that this Valgrind lacks, or NULL.
    const char *setback;          // A sentence on memory that the program was refused, or NULL.
    bool met_unknown_instruction; // The program got SIGILL for it, and may have coped.
    bool killed_itself;           // With SIGKILL, after which the tool still writes its result.
} ToolLog;

// Adds what the file tells to LOG. A missing file is empty, here and below.
void tool_log_add(ToolLog *log, const char *path);

void tool_log_free(ToolLog *log);

// Writes the log without its milestones. IS_QUIET keeps only what has a stack, as -q does.
void tool_log_copy(const char *path, FILE *out, bool is_quiet);

// Without the "==PID==" and the blank lines.
TextList tool_log_lines(const char *path);

// What follows START in the first line that has it at its start, or NULL.
const char *tool_log_find(const TextList *lines, const char *start);

// The last COUNT lines as one, or NULL if there are none.
const char *tool_log_end(const TextList *lines, size_t count);
