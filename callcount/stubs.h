// Code that only passes control on, in the forms that each processor's toolchains give it.
// No address here need be mapped.
#pragma once

#include "plugin/core.h"

// Whether all that the code at ADDRESS does is jump through a table entry.
bool plt_is_plain_entry(Addr address);

// A retpoline makes an indirect jump out of a call and a return. The call's own return address
// holds a loop that only speculation ever reaches.
bool retpoline_starts_at(Addr address);

// Whether a compiler or linker gives this name to a stub of its own making.
bool is_name_of_thunk(const char *name);
