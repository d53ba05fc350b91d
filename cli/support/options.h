// The options of a subcommand, parsed and explained from one table.
#pragma once

#include "cli/support/words.h"

typedef struct {
    const char *name;    // "--sort". NULL ends a table.
    const char *values;  // For --help: "COLUMNS". NULL for a flag, whose value is its name.
    const char **target; // Gets the value, and keeps its default if the option is absent.
    const char *help;
} Option;

// An option that may be given several times.
typedef struct {
    const char *name, *values;
    TextList *target;
    const char *help;
} ListOption;

typedef struct {
    const char *command;  // "annotate"
    const char *operands; // For --help: "FILE".
    const char *description;
    const Option *options;
    const ListOption *list_options;   // May be NULL.
    bool runs_command;                // The options end at the first operand.
    const char *examples;             // As help_print_examples takes them.
    void (*before_any_failure)(void); // May be NULL. The options are set as far as they are right.
} Usage;

// Takes "--name=value", "--name value" and "-Ivalue", anywhere before a "--". Moves the operands to
// the front of ARGUMENTS, with a NULL after them, and returns their number. Exits after --help, and
// fails on any other option.
int options_parse(const Usage *usage, char **arguments);

// The index of TEXT in CHOICES, which end with NULL. Fails, naming OPTION, if it is none of them.
size_t options_choice(const char *option, const char *text, const char *const *choices);

// Both give USUAL if TEXT is NULL, and fail, naming OPTION, unless it is a whole number from 1. The
// second also takes "all", as UINT64_MAX.
uint64_t options_number(const char *option, const char *text, uint64_t usual);
uint64_t options_number_or_all(const char *option, const char *text, uint64_t usual);

// TEXT is such as "2.5" or "2.5%", or NULL for 0. Fails unless it is from 0 to 100.
double options_percentage(const char *option, const char *text);

// TEXT is such as "0.5", or NULL for USUAL. Fails, naming OPTION, unless it is above 0 and up to a
// day.
double options_seconds(const char *option, const char *text, double usual);

// Fails if "-" is more than one of PATHS, which end with NULL.
void options_check_inputs(char *const *paths);

// The first item of a list with commas, as a word. Moves *LIST past it, and to NULL after the last.
const char *options_next_item(const char **list);
