// The client requests of valgrind.h and memcheck.h.
#pragma once

#include "plugin/core.h"

Bool requests_serve(ThreadId thread, UWord *arguments, UWord *result);
