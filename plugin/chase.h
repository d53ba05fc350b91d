// Lets VEX follow jumps and calls within a block, for a plugin that counts nothing.
#pragma once

#include "plugin/core.h"

// Call before the program starts. A target for which MAY_ENTER is false starts a block of its own.
void chase_allow(bool (*may_enter)(Addr target));

// For the wrapper of LibVEX_Translate.
void chase_restrict(VexTranslateArgs *arguments);
