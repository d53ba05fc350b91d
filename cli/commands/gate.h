// What the subcommands of grindkit gate share.
#pragma once

#include "cli/gate/baseline.h"

typedef enum { GATE_RECORD, GATE_CHECK, GATE_COLLECT } GateAction;

typedef struct {
    const char *baseline;
    const char *name; // From --name, or else from the command.
    bool is_named;
    const char *measures; // For the subcommand's own --measure.
    Settings settings;    // What the options set.
    uint64_t timeout_seconds;
    char **command; // Empty if there are collected results instead.
    TextList collected;
} GateRequest;

// Takes the options that all subcommands have, and OWN_OPTIONS. BEFORE_ANY_FAILURE may be NULL. It
// runs first, as that of a Usage does.
void gate_parse(GateRequest *request, GateAction action, const Option *own_options,
                char **arguments, void (*before_any_failure)(void));

// Zeroed if there is no such entry or it is not wanted. Fails on a damaged baseline either way.
Settings gate_recorded_settings(const GateRequest *request, bool uses_recorded);

// Runs the command or reads the collected results into the zeroed OBSERVATION, to be judged. The
// entry has the RECORDED shards.
void gate_observe(Observation *observation, const GateRequest *request, const Settings *settings,
                  const Shards *recorded);

// Says why the run cannot be used, and returns the status for that.
int gate_explain_doubts(const GateRequest *request, const Observation *observation,
                        const char *consequence);

int gate_record(char **arguments);
int gate_check(char **arguments);
int gate_collect(char **arguments);
