// The VALGRIND_MEMPOOL requests.
#pragma once

#include "plugin/core.h"

// Returns false if ARGUMENTS are those of another request.
bool pools_serve(ThreadId thread, const UWord *arguments, UWord *result);
