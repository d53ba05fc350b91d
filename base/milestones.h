// Lines of the log by which a plugin tells the gate how far a program got. Unlike a result file,
// they are there when the process is killed or Valgrind gives up.
#pragma once

// Turns them on. The value says what runs first: "loader" or "program".
#define MILESTONES_OPTION "--milestones"

#define MILESTONE_PREFIX "Milestone: "

// What follows the prefix. One that ends in a space has a value.
#define MILESTONE_ENTRY "entry point"
#define MILESTONE_OBJECT "object "          // Its load bias, a space and its path.
#define MILESTONE_MAIN_IS_DUE "main is due" // The C library has been given a main to call.
#define MILESTONE_MAIN "main"
#define MILESTONE_SAID "said "     // A line on standard error before main.
#define MILESTONE_REGION "region " // The pattern of a --toggle-collect, when it is first entered.
#define MILESTONE_EXIT "exit "     // The status.
#define MILESTONE_EXEC "exec"
