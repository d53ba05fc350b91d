// The errors and leaks of one run, from memcheck-lite's result or from Memcheck's XML.
#pragma once

#include "cli/memory/finding.h"
#include "cli/support/options.h"

// All strings here are words, and the stacks last as long.
typedef struct {
    const char *caption; // May be NULL.
    CallStack stack;     // May be empty.
} Trace;

typedef enum { LOSS_DEFINITE, LOSS_INDIRECT, LOSS_POSSIBLE, LOSS_REACHABLE, LOSS_KINDS } LossKind;

typedef struct {
    const char *kind, *message;
    uint64_t count; // Of an error's occurrences, or of blocks. A signal has none.
    uint64_t bytes, indirect_bytes;
    LossKind loss;
    const char *remark; // Why it is left out of the totals, or NULL.
    ARRAY(Trace) traces;
    size_t order; // In the file.
} Record;

typedef ARRAY(Record) Records;

// A zeroed run is empty.
typedef struct {
    const char *file, *tool, *command; // The last may be NULL.
    TextList notices;
    Records errors, leaks, descriptors, sites;
    bool has_leak_search; // One that is known to have taken place.
    bool has_heap;
    uint64_t allocations, bytes_allocated, peak_bytes;
} MemoryRun;

typedef struct {
    const char *json, *xml, *words;
} LossNames;

extern const LossNames loss_names[LOSS_KINDS];

// Both take "-" and gzip, and fail with the place and the cause.
MemoryRun memory_read_json(const char *path);
MemoryRun memory_read_xml(const char *path);

void records_add(Records *records, Record record);

// Keeps a copy of the frames.
CallStack call_stack_of(const StackFrame *frames, size_t depth);

void memory_run_free(MemoryRun *run);
