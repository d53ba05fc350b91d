// Where the program may keep a pointer outside the heap: registers, stacks and mappings.
#pragma once

#include "memcheck-lite/model/leak_search.h"
#include "plugin/core.h"

typedef struct {
    void (*value)(void *context, ThreadId thread, uint64_t value); // Of a register, or implied.
    void (*range)(void *context, Range range);
    void *context;
} RootVisitor;

void roots_visit(const RootVisitor *visitor);

// The process is ending. The core is about to drop the other threads, and to have the C library
// free its own memory on the stack of THREAD; the roots stay those of this moment.
void roots_freeze(ThreadId thread);
extern bool roots_are_frozen;

// What the C library frees at the very end was in use, and so was all that it points to.
void roots_keep_contents(Block block);

// A read-only file mapping that has been writable may hold pointers.
void roots_note_protection(uint64_t start, uint64_t length, bool is_writable);

// glibc keeps the stack of a finished thread for the next one.
void roots_note_thread_exit(ThreadId thread);
void roots_note_thread_start(ThreadId thread);
void roots_forget_finished_stacks(uint64_t start, uint64_t end);
