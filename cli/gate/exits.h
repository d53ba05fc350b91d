// The exit statuses of a judged program's own processes.
#pragma once

#include "cli/gate/finding_json.h"

typedef struct {
    uint32_t mark; // Of the command line. Files keep only this: arguments may be long or secret.
    unsigned status;
    uint64_t count;
    const char *command; // A word, or NULL if it was read from a file.
} Exit;

// A zeroed set is empty.
typedef struct {
    Map by_mark_and_status;
    bool is_unknown; // A file lacks them.
} Exits;

typedef ARRAY(Exit) ExitList;

uint32_t exits_mark(const char *command);

void exits_add(Exits *exits, Exit exit);
uint64_t exits_count(const Exits *exits, uint32_t mark, unsigned status);

// The bad ones of NOW that RECORDED does not account for, in a fixed order. The caller frees it.
ExitList exits_unexpected(const Exits *recorded, const Exits *now);

// A baseline keeps only the bad ones. The reading adds to EXITS.
void exits_write(json_t *program, const Exits *exits, Detail detail);
void exits_read(Exits *exits, const Field *program);
