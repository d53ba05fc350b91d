// Memory that the kernel or the core uses on the program's behalf.
#pragma once

void syscalls_init(void);

// For the checks of definedness, and for the result file.
void syscalls_follow_registers(void);
