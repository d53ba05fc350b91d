// To the kernel, /proc/self/exe is the tool. The core mends that for open and readlink, not for
// exec.
#pragma once

#include "plugin/core.h"

// If PATH leads through the "exe" link of a process that runs this tool, as /proc/self/exe and
// /proc/PID/exe do: a path of that process's program, valid until the next call. Otherwise NULL.
const char *own_program_behind(const char *path);

// At a traced exec that can no longer fail: keeps a program whose file is gone open for the new
// core.
void own_program_pass_on(void);
