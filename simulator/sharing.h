// Finds the cache lines that threads fight over.
//
// The order in which the threads ran plays no part. Each one's writes are counted by line and cell,
// and those of spans that can overlap (thread_order.h) are then weighed against each other
// (contention.h).
//
// A thread counts its writes in a small table of the lines that it is visiting. A visit is booked
// (write_ledger.h) when another line takes its place. Within a visit, every 127th write that starts
// at one cell is booked at once, with its own instruction and size, for all 127. So totals are
// exact, and the source lines of what is written often are sampled.
#pragma once

#include "simulator/write_ledger.h"

enum { SHARING_VISIT_BITS = 8, SHARING_SAMPLE_PERIOD = 127 };

typedef struct Sharing Sharing;

// It lasts for ever, but is small once it has ended.
typedef struct {
    LineVisit *visits; // NULL once it has ended.
    unsigned cell_bits;
    bool is_done; // Its own work is over.
    Sharing *sharing;
    ThreadLife life;

    // A bit for each visit that has a line. Each of thousands of threads has few.
    uint64_t open_visits[(1 << SHARING_VISIT_BITS) / 64];
} SharingThread;

// Names the source line of an instruction, in any way that is equal for equal lines. NULL if
// its sharing is none of the user's business.
typedef const void *SourceLocator(uint64_t instruction);

// Lines of under 64 bytes are taken to have 64.
Sharing *sharing_new(uint64_t line_size, ObjectLocator *locate, SourceLocator *name_source);
uint64_t sharing_line_size(const Sharing *sharing);

// CREATOR is NULL for the first thread.
SharingThread *sharing_create_thread(Sharing *sharing, SharingThread *creator);

// The first is for when the thread's function has returned, and may be left out.
void sharing_finish_work(SharingThread *thread);
void sharing_end_thread(SharingThread *thread);

// Does nothing unless THREAD has ended and has not been joined, and JOINER is running.
void sharing_join_thread(SharingThread *joiner, SharingThread *thread);

// THREAD signals. Returns what sharing_hand_over takes once its creator has got the signal.
uint32_t sharing_signal(SharingThread *thread);

// CREATOR must be running. CHILD may have ended.
void sharing_hand_over(SharingThread *creator, SharingThread *child, uint32_t signal);

// THREAD must be running.
void sharing_enter_phase(SharingThread *thread, uint32_t phase);

// Whether two threads are yet to be joined. While not, writes need not be told.
bool sharing_is_possible(const Sharing *sharing);

void sharing_write_slowly(SharingThread *thread, uint64_t address, uint64_t size,
                          uint64_t instruction);

ALWAYS_INLINE LineVisit *sharing_visit_of(const SharingThread *thread, uint64_t line)
{
    return &thread->visits[hash_pair(0, line) >> (64 - SHARING_VISIT_BITS)];
}

// SIZE must not be zero.
ALWAYS_INLINE void sharing_write(SharingThread *thread, uint64_t address, uint64_t size,
                                 uint64_t instruction)
{
    uint64_t first = address >> thread->cell_bits, last = (address + size - 1) >> thread->cell_bits;
    LineVisit *visit = sharing_visit_of(thread, first / LINE_CELLS);
    uint8_t *writes = &visit->writes[first % LINE_CELLS];

    if (RARELY(visit->line != first / LINE_CELLS || (first ^ last) >= LINE_CELLS ||
               *writes == SHARING_SAMPLE_PERIOD)) {
        sharing_write_slowly(thread, address, size, instruction);
        return;
    }
    ++*writes;
    visit->cells |= cells_run(first % LINE_CELLS, last - first + 1);
}

// THREAD has got this heap block.
void sharing_allocate(SharingThread *thread, uint64_t start, uint64_t size);

// Call before a block is freed, or memory unmapped, or a stack given up.
void sharing_release(Sharing *sharing, uint64_t start, uint64_t size);

// For shared_data_free: what is worth reporting of a run of so many INSTRUCTIONS. The search can go
// on afterwards.
SharedTally sharing_findings(Sharing *sharing, uint64_t instructions);

// Forgets the writes, but not the threads.
void sharing_zero(Sharing *sharing);

// In the child of a fork: zeroes, and forgets the other threads.
void sharing_keep_only(SharingThread *survivor);
