// Command-line options, parsed and explained from tables.
#pragma once

#include "base/compiler.h"

typedef struct Option Option;

// Stores VALUE and returns NULL, or returns what is wrong with it.
typedef const char *OptionParser(const Option *option, const char *value);

struct Option {
    const char *name;   // "--cache-sim". NULL ends a table.
    const char *values; // For --help, and the choices of option_choice: "no|yes".
    OptionParser *parse;
    void *target;
    const char *help; // NULL hides the option from --help.
    uint64_t least, most;
    bool is_dynamic; // The program or a debugger may change it during the run.
};

OptionParser option_flag;   // bool
OptionParser option_number; // uint64_t, from least to most
OptionParser option_text;   // const char *
OptionParser option_choice; // unsigned, the position in values

// A stock option that we cannot honour: warns, unless the value is one of values.
OptionParser option_unsupported;

// A stock option that cannot change what this tool reports.
OptionParser option_without_effect;

// Call before the command line is read, and after identity_declare. TABLE must outlive the run.
void options_add(const Option *table);

// Call once the command line is read: only then does the log go where the user wants it.
void options_print_warnings(void);

// Adds an option for the copy of this plugin that takes over after a traced exec.
void options_pass_on(const char *name, const char *value);
