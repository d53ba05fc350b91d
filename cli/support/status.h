// How the utility ends.
#pragma once

// Released values never change. README.md lists them.
enum { STATUS_SUCCESS = 0, STATUS_REGRESSION = 1, STATUS_BAD_INPUT = 2, STATUS_INCONCLUSIVE = 3 };

// Prints "grindkit: MESSAGE" and a newline on standard error, and exits with STATUS_BAD_INPUT.
__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

__attribute__((noreturn)) void fail_for_lack_of_memory(void);

// After a call of libc that failed, where any other cause can be passed over.
void fail_if_memory_ran_out(void);

// Like fail, with "warning: " before the message, and without the exit.
__attribute__((format(printf, 1, 2))) void give_warning(const char *format, ...);

// Returns STATUS, or fails if standard output could not take all that was printed.
int status_after_output(int status);
