// The result file of a process. docs/output-files.md gives the rules for its name.
#pragma once

#include "base/writer.h"
#include "plugin/lifecycle.h"

typedef void OutputPart(Writer *writer);

// Adds --TOOL-out-file, under our name and the stock tool's.
void output_add_options(void);

// Opens the file now, so that the program cannot take it away. Ends the run if it cannot.
void output_open(void);

// In the child of a fork: lets go of the parent's file and opens its own.
void output_reopen(void);

// Writes and closes the file, or ends the process with a message and exit status 1.
// HEADER is called up to twice and must write the same each time.
void output_finish(Ending ending, OutputPart *header, OutputPart *body);

const char *output_path(void);
