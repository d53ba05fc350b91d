// Runs a main function as if in a process of its own. A real one for each input is far too slow.
#pragma once

typedef int Main(int argc, char **argv);

// Returns the exit status. Afterwards its variables, memory and files are as they were before.
int process_run(Main *entry, int argc, char **argv);
