// The folder of the plugins, and of the programs that go with them. All strings are words.
#pragma once

#include <stdbool.h>

#define REINSTALLATION "build and install Grindkit again"

// The folder for VALGRIND_LIB. Fails if there is none that Valgrind could use.
const char *plugin_folder(void);

// The same, whether or not Valgrind could run a program from there.
const char *plugin_folder_unchecked(void);

// Why plugin_folder would fail, or NULL.
const char *plugin_folder_problem(void);

// The path of a file of ours in that folder. It may be missing.
const char *plugin_folder_program(const char *name);

bool plugin_folder_is_bundled(void);

// What to run for a COMMAND of the system, such as objdump: in the bundle, its own copy.
const char *plugin_folder_carried(const char *command);

// Valgrind's launcher, by its full path.
const char *plugin_folder_launcher(void);

// What mends a missing file, as a clause. INSTALLED is that for anything but the bundle.
const char *plugin_folder_repair(const char *installed);
