// The command line, but for heap.settings. Memcheck's options keep their names and meanings.
#pragma once

#include "memcheck-lite/model/block.h"

typedef enum { LEAK_CHECK_OFF, LEAK_CHECK_SUMMARY, LEAK_CHECK_FULL, LEAK_CHECK_UNSET } LeakCheck;
typedef enum { RESOLUTION_LOW, RESOLUTION_MEDIUM, RESOLUTION_HIGH } LeakResolution;

typedef enum {
    KEEP_NONE,
    KEEP_ALLOC,
    KEEP_FREE,
    KEEP_ALLOC_AND_FREE,
    KEEP_ALLOC_THEN_FREE,
} KeptStacks;

enum { NO_FILL = 256, ALL_LEAK_KINDS = (1 << LEAK_KIND_COUNT) - 1 };

// For VG_(parse_enum_set), in the order of LeakKind and of Heuristic.
#define LEAK_KIND_WORDS "reachable,possible,indirect,definite"
#define HEURISTIC_WORDS "-,stdstring,length64,newarray,multipleinheritance,swisstable"

typedef struct {
    unsigned leak_check;                           // LeakCheck
    unsigned leak_resolution;                      // LeakResolution
    unsigned shown_leak_kinds, counted_leak_kinds; // A bit for each LeakKind.
    unsigned heuristics;                           // A bit for each Heuristic.
    unsigned kept_stacks;                          // KeptStacks
    uint64_t malloc_fill, free_fill;
    bool partial_loads_ok;
    bool show_mismatched_frees, show_realloc_size_zero, realloc_zero_frees;
    bool tuned_code;
    bool trace_malloc;
    bool wants_result, is_result_brief, is_result_compact;
    bool borrows_xml; // A forked child writes into its parent's document, which it may not end.
    bool checks_accesses, checks_definedness, tracks_origins;
    uint64_t heap_depth; // The most frames of an allocation's stack.
    bool writes_leak_tree;
    const char *leak_tree_file;
    uint64_t least_excused_depth, most_excused_depth; // Of an access below the stack pointer.
} Settings;

extern Settings settings;

void settings_add_options(void);

// Call once the command line is read.
void settings_finish(void);

// Changes the defaults that copy glibc's behaviour to musl's.
void settings_follow_musl(void);
