// Tells, under -v, which kind of code runs the program. grindkit doctor reads these lines.
#pragma once

// Call when KIND of tuned code is about to run. The first kind stands for the run.
void announce_tuned_code(const char *kind);

// Call at the end. Only then is it certain that no tuned code will run.
void announce_if_portable(void);
