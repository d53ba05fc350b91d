// What doctor finds, check by check. All strings last as long as the process.
#pragma once

#include "cli/output/style.h"
#include "cli/process/supervisor.h"

typedef enum {
    VERDICT_OK,
    VERDICT_WARNING, // Something cannot be measured, or less well.
    VERDICT_FAILED,  // A tool does not work, or cannot run the program at all.
} Verdict;

typedef struct {
    const char *name;
    Verdict verdict;
    const char *finding;
    const char *remedy; // May be NULL.
} Check;

typedef struct {
    const char *workspace;
    ARRAY(Check) checks;
} Checkup;

void checkup_add(Checkup *checkup, const char *name, Verdict verdict, const char *finding,
                 const char *remedy);
size_t checkup_count(const Checkup *checkup, Verdict verdict);
void checkup_write(const Checkup *checkup, FILE *out, const Style *style);

typedef struct {
    JobOutcome outcome;
    const char *output, *errors; // Paths of files, which last until the next run.
} Capture;

// Runs ARGUMENTS, under TOOL unless that is NULL, with no input and a time limit.
Capture checkup_run(const Checkup *checkup, const Tool *tool, const char *const *arguments);

// "exited with status 1: ITS LAST WORDS"
const char *capture_describe_failure(const Capture *capture);

// The groups of checks. The first returns whether cachesim works.
bool check_plugins(Checkup *checkup);
void check_machine(Checkup *checkup, bool can_simulate);
void check_program(Checkup *checkup, const char *path);
