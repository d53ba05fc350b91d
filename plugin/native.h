// What the rest of a plugin needs to know of the native engine, whether or not it was built.
// plugin/native/ joins the engine to the core; plugin/no_native.c stands in where there is none.
#pragma once

#include "plugin/core.h"

void native_add_options(void);

// Call when the tool has started, and has or has not asked for the engine.
void native_check_options(void);

// False on the portable path, where VEX translates everything.
bool native_is_running(void);

// These do nothing on the portable path.
void native_credit_all(void);
void native_discard_all(void);
void native_set_counting(bool counts);
void native_print_share(void);
