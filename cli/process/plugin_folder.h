#pragma once

// The folder for VALGRIND_LIB, for host_free. Fails if there is none that Valgrind could use.
char *plugin_folder(void);

// The same, whether or not Valgrind could run a program from there.
char *plugin_folder_unchecked(void);

// Why plugin_folder would fail, for host_free; or NULL.
char *plugin_folder_problem(void);

// The path of a program of ours in that folder, for host_free. It may be missing.
char *plugin_folder_program(const char *name);
