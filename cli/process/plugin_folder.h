// The folder of the plugins, and of the programs that go with them. All strings are words.
#pragma once

// The folder for VALGRIND_LIB. Fails if there is none that Valgrind could use.
const char *plugin_folder(void);

// The same, whether or not Valgrind could run a program from there.
const char *plugin_folder_unchecked(void);

// Why plugin_folder would fail, or NULL.
const char *plugin_folder_problem(void);

// The path of a file of ours in that folder. It may be missing.
const char *plugin_folder_program(const char *name);
