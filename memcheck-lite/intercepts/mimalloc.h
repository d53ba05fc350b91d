#pragma once

#include "plugin/core.h"

// A thread's heaps end with it.
void mimalloc_end_thread(ThreadId thread);
