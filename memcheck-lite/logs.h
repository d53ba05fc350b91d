// Keeps the log and the XML whole across fork and exec.
//
// Left alone, the core lets a forked child write a second ending into its parent's XML, leaves the
// document open at an exec, and truncates both files when the next image starts.
#pragma once

#include "plugin/lifecycle.h"

void logs_add_options(void);
void logs_start(void);
void logs_enter_fork_child(void);

// Whether the totals of the heap and of leak searches belong in the XML document.
bool logs_take_xml_summaries(void);

// Call when all is reported.
void logs_finish(Ending ending);
