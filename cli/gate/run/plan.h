// What the gate and its launcher tell each other, through the private folder of a run.
//
// Valgrind starts the launcher at every exec, and a tracer at each that matters. For each program
// image the launcher writes ID.note, and has Valgrind write ID.log and, if the program is judged,
// ID.out (ID.out.PID after a fork). If a suite asks Valgrind for XML, each process also writes
// ID.xml.PID.
#pragma once

#include "cli/support/words.h"

#define LAUNCHER_NAME "gate-launcher"
#define LOG_OPTION "--log-file="
#define HANDOVER_OPTION "--handed-over=" // The tracer's note of the process, to be removed.
#define REGION_OPTION "--region="
#define NOTE_SUFFIX ".note"
#define LOG_SUFFIX ".log"
#define RESULT_SUFFIX ".out"
#define XML_SUFFIX ".xml."

// The options, common to all tools, without which some programs do not run.
#define PROGRAM_NEEDS_OPTIONS                                                                    \
    "--fair-sched=", "--main-stacksize=", "--max-stackframe=", "--max-threads=", "--sim-hints=", \
        "--smc-check=", "--soname-synonyms=", "--valgrind-stacksize=", "--refused-memory="

// How reports and --exclude name the programs that one out of reach starts.
#define WHAT_IT_STARTS "what %s starts"

// The ID that stands for the gate itself, as the parent of the command.
#define GATE_ID "gate"

typedef enum {
    ROLE_JUDGED = 'j',
    ROLE_FOLLOWED = 'f',     // Only what it starts may be judged.
    ROLE_PREFIX = 'p',       // Such as env: followed, and what it starts counts as the command.
    ROLE_UNSUPPORTED = 'u',  // It should be judged, but Valgrind cannot run it.
    ROLE_UTILITY = 'y',      // Followed by a tracer, but not worth or fit for Valgrind.
    ROLE_NATIVE = 'n',       // What it starts is not seen.
    ROLE_UNSEEN = 'x',       // A tracer could not tell what it is, or not hand it over.
    ROLE_OUT_OF_REACH = 'o', // It cannot be followed, and may have started a program to judge.
} Role;

typedef struct {
    const char *plugin_folder, *tool;
    const char *top_folder; // Where the gate was started.
    bool counts_work, simulates_caches;
    bool judges_direct_starts_only; // See Settings.
    bool avoids_ptrace;
    TextList tool_options, programs, excluded;
} Plan;

// Both fail with a message.
void plan_write(const Plan *plan, const char *folder);
Plan plan_read(const char *folder);
