// Ends the run of a program that is built with a sanitizer, before that does any harm.
#pragma once

#include "plugin/core.h"

void sanitized_before_syscall(ThreadId thread, UInt number, const UWord *arguments);
