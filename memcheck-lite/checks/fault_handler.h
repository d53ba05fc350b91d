// What only the processor's own state can tell of the latest fault.
#pragma once

#include "plugin/ir.h"

bool fault_may_stem_from(AccessKind kind);
