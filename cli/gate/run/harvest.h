// Adds up what the processes of one run left in its folder.
#pragma once

#include "cli/gate/observation.h"
#include "cli/process/supervisor.h"

// MEASURES are those of the tool that ran. Only the FIRST run of a command counts its programs.
void harvest_run(Observation *observation, const Job *job, JobOutcome outcome, unsigned measures,
                 bool is_first);
