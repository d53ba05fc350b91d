#pragma once

#include "plugin/core.h"

// Whether all that the code at ADDRESS does is jump through a table entry. It need not be mapped.
bool plt_is_plain_entry(Addr address);
