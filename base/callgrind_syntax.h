// Writes Callgrind's format, with our call paths in its comments (docs/formats.md).
#pragma once

#include "base/event_layout.h"
#include "base/inline_syntax.h"

typedef struct {
    const Name *file;
    uint32_t line;
    uint64_t address;        // Within the object; 0 unless instructions are told apart.
    const InlinedCall *call; // That it lies in, or NULL.
} CodePosition;

typedef struct {
    const Name *object, *name;
    CodePosition start;
    uint32_t id;              // Stands for the name where names are compressed.
    uint32_t namesake_number; // From 2 on, it follows the name: f'2.
    uint32_t number_in_file;  // Among those of its object and file. Readers show this one.
} CallgrindFunction;

typedef struct {
    uint64_t id, parent_id; // From 1. A root's parent is 0.
    uint64_t calls;
    const uint64_t *self;
    uint64_t thread; // 0 unless threads are kept apart.
    bool is_folded;
    const InlinedCall *call; // The one of the parent's that it was called from, or NULL.
    bool is_inlined;         // In a sum of heap profiles, whose stacks have frames and no chains.
} CallgrindPath;

typedef struct {
    bool has_addresses, compresses_names, compresses_positions;
    bool omits_lines; // Only with addresses.
} CallgrindSpelling;

// What one profile has said so far. Set the first three members and zero the rest.
typedef struct {
    Writer *writer;
    const EventLayout *layout;
    CallgrindSpelling spelling;
    Map named;
    CallgrindFunction function; // Whose costs are being written.
    const Name *file;
    CodePosition last_position;
    InlineWriter inlined;
} CallgrindWriter;

// The lines that open the header. RELEASE is Grindkit's.
void callgrind_write_opening(Writer *writer, const char *release);

void callgrind_start_function(CallgrindWriter *out, CallgrindFunction function);

// Costs and calls belong to the function that was started last.
void callgrind_write_costs(CallgrindWriter *out, CodePosition position, const uint64_t *costs);
void callgrind_write_calls(CallgrindWriter *out, CodePosition position, CallgrindFunction callee,
                           uint64_t calls, const uint64_t *costs);

void callgrind_write_path(CallgrindWriter *out, CallgrindFunction function, CallgrindPath path);

// The part of the last path's self cost that lies in CALL and no deeper.
void callgrind_write_path_part(CallgrindWriter *out, const InlinedCall *call,
                               const uint64_t *costs);

void callgrind_write_inclusive(CallgrindWriter *out, CallgrindFunction function,
                               const uint64_t *costs);

// Writes the last line, and frees what OUT holds.
void callgrind_finish(CallgrindWriter *out, const uint64_t *totals);
