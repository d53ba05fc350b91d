// Reports the programs that a process and its descendants exec, where ptrace is not to be had.
//
// A seccomp filter holds each exec until a bystander has read its path. That cannot put the program
// under a tool, but disturbs neither a debugger nor a sanitizer. Unless the user is root, no
// program below can gain privileges.
#pragma once

#include <stdbool.h>

// Runs in the bystander. PATH is NULL if the kernel keeps it from us.
typedef void ExecObserver(void *context, const char *path);

// The next exec of this process is not reported. Returns false if the kernel cannot do this.
bool exec_watch_start(ExecObserver *observe, void *context);
