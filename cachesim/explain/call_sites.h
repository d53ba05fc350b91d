// Names an allocation or a write by the place in the program's own code that asked for it.
#pragma once

#include "cachesim/explain/data.h"
#include "plugin/watch.h"

// Call at the entry of the allocator.
const Data *call_sites_current(const WatchedCall *call);

// "function (file:line)" for the write at INSTRUCTION. NULL if it is none of the user's business.
const Name *call_sites_name_write(Addr instruction);
