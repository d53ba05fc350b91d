// Undefined values that reach the routines which the tool runs in the program's place.
#pragma once

#include "memcheck-lite/intercepts/routines.h"

// Checks the arguments of ROUTINE, and calls RUN, whose result is defined.
Outcome uninit_run_routine(Registers *registers, Frame *frame, const Routine *routine,
                           Implementation *run);

// Each of the characters, UNIT bytes wide, was compared with ONE and with OTHER.
void uninit_judge_search(const void *start, uint64_t count, unsigned unit, uint32_t one,
                         uint32_t other);

// Each character was compared with its counterpart.
void uninit_judge_comparison(const void *first, const void *second, uint64_t count, unsigned unit);
