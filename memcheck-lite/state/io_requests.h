// Matches the completions of an io_uring with its submissions, and defines what the kernel wrote.
//
// Only the program's tag tells which request has completed. Where several in flight share one, the
// result counts for them all.
#pragma once

#include "memcheck-lite/state/io_buffers.h"

// Zeroed, this is empty.
typedef struct {
    Map by_tag;
    IoBuffers buffers;
} IoRequests;

void io_requests_submit(IoRequests *requests, const Submission *submission);
void io_requests_complete(IoRequests *requests, const Completion *completion);
void io_requests_free(IoRequests *requests);
