// The buffers that a program has provided to an io_uring, for the kernel to choose from.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "memcheck-lite/model/block.h"
#include "memcheck-lite/state/io_uring.h"

typedef struct {
    uint64_t entries; // 0 until it is mapped.
    uint32_t count;
    uint16_t group, seen, latest_id;
} BufferRing;

// Zeroed, this is empty.
typedef struct {
    Map by_id; // And by group.
    ARRAY(BufferRing) rings;
    Arena arena;
} IoBuffers;

void io_buffers_provide(IoBuffers *buffers, const Submission *submission);

void io_buffers_add_ring(IoBuffers *buffers, const BufferRingRegistration *registration);
void io_buffers_map_ring(IoBuffers *buffers, uint16_t group, uint64_t start);
void io_buffers_remove_ring(IoBuffers *buffers, uint16_t group);

// Takes note of what the program has added to the rings.
void io_buffers_catch_up(IoBuffers *buffers);

// The kernel has written LENGTH bytes into the buffer *ID. Returns those that fit, and sets *ID to
// the buffer in which a bundle goes on. With IS_KEPT, the kernel will go on behind these bytes.
Range io_buffers_take(IoBuffers *buffers, uint16_t group, uint16_t *id, uint64_t length,
                      bool is_kept);

void io_buffers_free(IoBuffers *buffers);
