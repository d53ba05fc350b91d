// What is said when a program image ends, by exit or by exec.
#pragma once

#include "plugin/lifecycle.h"
#include "plugin/options.h"

extern const Option ending_options[];

void ending_enter_fork_child(void);
void ending_before_syscall(UInt number);
void ending_report(Ending ending);

// For a run that cannot go on. Its XML gets the PROBLEM as an error, and is closed.
void ending_give_up(const char *problem);
