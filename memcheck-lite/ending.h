// What is said when a program image ends, by exit or by exec.
#pragma once

#include "plugin/lifecycle.h"

void ending_add_options(void);
void ending_enter_fork_child(void);
void ending_before_syscall(UInt number);
void ending_report(Ending ending);
