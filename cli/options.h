// The options of a subcommand, parsed and explained from one table.
#pragma once

typedef struct {
    const char *name;    // "--sort". NULL ends a table.
    const char *values;  // For --help: "COLUMNS".
    const char **target; // Gets the value, and keeps its default if the option is absent.
    const char *help;
} Option;

typedef struct {
    const char *command;  // "annotate"
    const char *operands; // For --help: "FILE".
    const char *description;
    const Option *options;
} Usage;

// Takes "--name=value" and "--name value", anywhere before a "--". Moves the operands to the front
// of ARGUMENTS and returns their number. Exits after --help, and fails on any other option.
int options_parse(const Usage *usage, char **arguments);
