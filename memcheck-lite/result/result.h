// The JSON result file, which docs/json-formats.md describes.
#pragma once

#include "plugin/lifecycle.h"

// These do nothing unless the command line names the file.
void result_start(void);
void result_enter_fork_child(void);
void result_write(Ending ending, const char *why_unchecked);
