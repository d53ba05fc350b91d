// A handler in front of the core's, for what only the processor's own state can tell.
#pragma once

#include <stdbool.h>

bool fault_handler_saw_write(void);
