// The same source file or object lies elsewhere in another checkout or build.
#pragma once

#include "cli/compare/lineup.h"

// Fills in the lineup's files and objects.
void path_lineup_fill(Lineup *lineup);
