// The result file of memcheck-lite, whole or brief.
#pragma once

#include "cli/memory/memory_run.h"
#include "cli/support/fields.h"

// Gives FRAME the names that the caller wants. HOLDER is the frame into which it was inlined, as
// the file has that one, or NULL.
typedef void FrameNaming(StackFrame *frame, const StackFrame *holder);

// For people to read.
FrameNaming frame_name_for_display;

// Takes "-" and gzip, and fails with the place and the cause.
MemoryRun memory_read_json(const char *path, FrameNaming *name_frame);

// The gate's files have frames of the same form, but without an offset.
StackFrame frame_from_json(const Field *field);
