#pragma once

// The folder for VALGRIND_LIB, for host_free. Fails if there is none that Valgrind could use.
char *plugin_folder(void);
