// A retpoline makes an indirect jump out of a call and a return. The call's own return address
// holds a loop that only speculation ever reaches.
#pragma once

#include "plugin/core.h"

// ADDRESS need not be mapped.
bool retpoline_starts_at(Addr address);
