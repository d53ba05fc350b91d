// A file in memory. Unlike open_memstream's, it cannot lose text unnoticed when memory runs out.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// A draft must not move while it is open.
typedef struct {
    FILE *out;
    char *text;
    size_t size, room;
    bool has_lost_text;
} Draft;

void draft_open(Draft *draft);
char *draft_close(Draft *draft); // For host_free.
