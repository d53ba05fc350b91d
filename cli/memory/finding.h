// One thing that is wrong with a program, described so that a later run can recognise it.
#pragma once

#include "base/array.h"
#include "base/map.h"

typedef enum {
    FINDING_ERROR,
    FINDING_CRASH,
    FINDING_LEAK,
    FINDING_SUPPRESSED_LEAK,
    FINDING_DESCRIPTOR,
    FINDING_TYPE_COUNT,
} FindingType;

typedef struct {
    const char *key;  // In files.
    const char *noun; // In reports.
    const char *unit; // What the count counts.
    const char *description, *advice;
} FindingTraits;

extern const FindingTraits finding_traits[FINDING_TYPE_COUNT];

// All strings here are words. What is not known is NULL or zero.
typedef struct {
    const char *function, *file, *object;
    uint64_t line;
    uint64_t offset; // In the object. No file keeps it.
    bool is_inlined; // Into the next frame.
} StackFrame;

typedef struct {
    const StackFrame *frames; // Innermost first, with inlined calls.
    size_t depth;
} CallStack;

// A frame of the project's own code, without what a rebuild may change.
typedef struct {
    const char *function; // The bare name.
    const char *file;     // No part of the identity.
    uint32_t mark;        // Of the line's text.
} Step;

enum { MOST_STEPS = 12, MARKED_STEPS = 4, MOST_BLOCK_SIZES = 8 };

typedef struct {
    uint64_t count, bytes;
} Amount;

// Of the heap block in or beside which an address lies.
typedef enum { BLOCK_NONE, BLOCK_IS_LIVE, BLOCK_IS_FREED } BlockState;

// From a line such as "Address 0x4a40050 is 0 bytes after a block of size 16 alloc'd".
#define ADDRESS_DESCRIPTION "Address 0x"
BlockState block_state_of(const char *description);

// Where an uninitialised value came from.
typedef struct {
    const char *kind; // "heap", "stack" or "request".
    CallStack stack;
} Origin;

typedef struct {
    // The identity.
    FindingType type;
    const char *kind; // "InvalidWrite" or "SIGABRT"; for the other types, their key.
    const char *program;
    Step steps[MOST_STEPS]; // Innermost first.
    size_t step_count;

    // The details of the identity. One that is not known agrees with any.
    const char *hit;    // What an error's address lay in or beside: "freed block".
    uint32_t code_mark; // Stands for the innermost step's name, if no symbol gives one.

    Amount amount;
    uint64_t block_sizes[MOST_BLOCK_SIZES]; // The smallest, in order.
    size_t block_size_count;

    // For reports. A baseline keeps none of these.
    const char *message;
    StackFrame place;
    CallStack stack, allocated_at, freed_at;
    Origin origin;
} Finding;

// A zeroed set is empty.
typedef struct {
    ARRAY(Finding *) list;
    Map by_identity;
} Findings;

// Equal for equal identities, on any machine.
uint64_t finding_fingerprint(const Finding *finding);

Finding finding_without_details(const Finding *finding);

// Known only where there is a message, so not in a baseline.
bool finding_is_about_definedness(const Finding *finding);

void finding_add_block_size(Finding *finding, uint64_t size);

// From the message of an error, and the state of the block at its address.
void finding_set_hit(Finding *finding, BlockState block);

// Keeps a copy, or adds the amount to the finding of the same identity.
void findings_add(Findings *findings, const Finding *finding);

// Like findings_add, but the larger amount stands where that would add the two.
void findings_raise(Findings *findings, const Finding *finding);

// The member with the identity of FINDING, or NULL.
Finding *findings_find(const Findings *findings, const Finding *finding);

// By identity, so that the order of processes does not show.
void findings_sort(Findings *findings);

Amount findings_total(const Findings *findings, FindingType type);
void findings_free(Findings *findings);
