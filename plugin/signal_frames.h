#pragma once

#include "plugin/core.h"

// If not NULL, hooks/signal_frames.c calls it when THREAD has got the frame of a signal's handler.
extern void (*on_signal_frame)(ThreadId thread);
